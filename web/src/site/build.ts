// What web/static_site.py wrote into the page about the version that it belongs to.
import { urlOf } from "../app/router";

const written = document.querySelector<HTMLElement>("meta[name=divvy]")?.dataset;

export const { version = "", engine: engineFile = "", worker: workerFile = "" } = written ?? {};

/** Names this copy's database and channel, since copies under other paths share the origin. */
export const copyName = `divvy:${new URL(urlOf("")).pathname}`;
