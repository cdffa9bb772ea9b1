// Firefox for the tests: $FIREFOX, or the one on PATH. Playwright drives only its own build of it.
import puppeteer from "puppeteer-core";

import { findProgram, PATIENCE } from "./harness.js";

const PREFERENCES = {
  "ui.prefersReducedMotion": 1,
  "intl.accept_languages": "en",
  // Spare processes take longer to start than the game takes to play.
  "dom.ipc.processPrelaunch.enabled": false,
  // No name is looked up, so nothing but 127.0.0.1 can be reached.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
};

/** A page of Puppeteer's, which lasts until the test ends. */
export async function firefoxPage(t, preferences) {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: { ...PREFERENCES, ...preferences },
    timeout: PATIENCE,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  return page;
}
