export * as site from "./text/de";
