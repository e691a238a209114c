// The page in Firefox and WebKit.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { PAGE, WEEK_3, WORKBOOK, resultsOfYear } from "./common.js";
import { ENTER, withBrowser } from "./webdriver.js";

const test = base.extend({
  /** The page's address on a web server of this test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  hosted: async ({}, use) => {
    const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(PAGE))));
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(`http://127.0.0.1:${server.address().port}/hangman.html`);
    server.closeAllConnections();
    server.close();
  },
});

for (const name of ["Firefox", "WebKit"]) {
  test(`a homework in ${name}, from the import to the markbook`, ({ hosted }, info) =>
    withBrowser(name, info.outputPath("home"), async (browser) => {
      await browser.open(`${hosted}#teacher`);
      // Notes the roles of the columns as soon as they are in the document.
      await browser.run(() => {
        const roles = () => [...document.querySelectorAll(".columns select")].map((select) => select.value);
        new MutationObserver(() => (window.firstRoles ??= roles().length ? roles() : undefined)).observe(document.body, { childList: true, subtree: true });
      });
      await browser.type("Word list", WORKBOOK);
      await browser.press("Use these words");
      expect((await browser.run(() => window.firstRoles)).slice(0, 2)).toEqual(["Word", "Clue"]);
      await browser.press("Set homework");
      await browser.press("Copy link");

      await browser.open(await browser.valueOf("Text to copy"));
      await browser.type("Your name", `Ayşe Öz${ENTER}`);
      for (const word of WEEK_3) {
        await browser.typeAt('//input[contains(@class, "letters")]', [...new Set(word.replace("á", "a").replace(" ", ""))].join(""));
        await browser.typeAt('//*[@class="ending"]//button[@class="primary"]', ENTER);
      }
      for (const answer of [...WEEK_3.with(2, "el pajaro"), WEEK_3[2]]) {
        await browser.type("Your answer", answer + ENTER);
        if (await browser.run(() => !!document.querySelector(".asking"))) await browser.press("Next word");
      }
      await browser.shows("80%");
      await browser.press("Hand in");
      await browser.press("Copy my results");
      const results = await browser.valueOf("Text to copy");

      await browser.open(`${hosted}#markbook`);
      await browser.type("Paste results", results.replace("\n", " "));
      await browser.press("Add results");
      await browser.open(`${hosted}#markbook`);
      expect(await browser.run(() => document.querySelector(".marks tbody tr").textContent)).toBe("Ayşe Öz80%\n4 of 5");
    }));
}

test("WebKit stores a markbook of 150 pupils and 40 homeworks, with names beyond Latin-1", ({ hosted }, info) =>
  withBrowser("WebKit", info.outputPath("home"), async (browser) => {
    await browser.open(`${hosted}#markbook`);
    for (const [index, text] of resultsOfYear(150, 40).entries()) {
      writeFileSync(info.outputPath(`${index}.txt`), text);
      await browser.typeAt('//input[@type="file"]', info.outputPath(`${index}.txt`));
      await expect.poll(() => browser.run(() => document.querySelectorAll(".scroller thead a").length)).toBe(index + 1);
    }
    await browser.open(`${hosted}#markbook`);
    expect(await browser.run(() => document.querySelectorAll(".scroller td a").length)).toBe(150 * 40);
    // It would not have fitted if it had counted double.
    expect(await browser.run(() => Object.values(localStorage).join("").length)).toBeGreaterThan(5_242_880 / 2);
  }));

test("Firefox gives a new copy of the file an empty storage, and the page says so", ({ hosted }, info) =>
  withBrowser("Firefox", info.outputPath("home"), async (browser) => {
    await browser.open(`${PAGE}#teacher`);
    await browser.type("Word list", WORKBOOK);
    await browser.press("Use these words");
    await browser.shows("Set homework");
    copyFileSync(fileURLToPath(PAGE), info.outputPath("hangman(1).html"));
    await browser.open(pathToFileURL(info.outputPath("hangman(1).html")).href);
    await browser.shows("this one is new");
    for (const address of [`${PAGE}#teacher`, hosted]) {
      await browser.open(address);
      expect(await browser.text()).not.toContain("this one is new");
    }
  }));
