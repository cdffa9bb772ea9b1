import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";

import { divvy, scratch } from "../support/divvy.js";
import { PHONE, device } from "./harness.js";

for (const line of ["cant-win --players 5 --games 50", "robbery --games 50"])
  test(`the report on ${line} fits a phone, and is legible in both themes`, async (context) => {
    const file = join(scratch(), "report.html");
    assert.equal(divvy(["report", ...line.split(" "), "-o", file]).status, 0);
    const page = await device(context, pathToFileURL(file).href, PHONE);
    await page.getByText("An example").first().click();
    await page.getByText("| divvy replay -").first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    }
  });
