// Makes the manual's pictures of the page.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { PAGE, ROOT, WEEK_3, WORKBOOK, button, download, launchOptions, open, signIn, win } from "./common.js";

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce", viewport: { width: 880, height: 520 } });
const save = (name, part = page) => part.screenshot({ path: path.join(ROOT, `docs/pictures/${name}.png`) });

await open(page, `${PAGE}#seed=7`);
await page.keyboard.type("?eoin");
await save("round");

await open(page, `${PAGE}#teacher`);
await page.getByLabel("Word list").setInputFiles(WORKBOOK);
await page.locator(".rows").waitFor();
await save("list", page.locator(".step-words"));

const folder = mkdtempSync(path.join(tmpdir(), "hangman-"));
const homework = pathToFileURL(await download(page, "Save for pupils", folder)).href;
const pupils = { "Pupil 1": ["", "xw", "", "", ""], "Pupil 2": ["", "xw", "xw", "x", "xw"], "Pupil 3": ["", "xwk", "xw"] };
for (const [name, misses] of Object.entries(pupils)) {
  const pupil = await browser.newPage({ locale: "en-US" });
  await signIn(pupil, homework, name);
  for (const [index, letters] of misses.entries()) await win(pupil, WEEK_3[index], letters);
  await page.getByLabel("Results").setInputFiles(await download(pupil, "Hand in", folder));
  await page.getByRole("rowheader", { name }).waitFor();
}
await save("results", page.locator(".report"));
rmSync(folder, { recursive: true });

await page.getByLabel("Teams").selectOption("2");
await page.getByLabel("Team 1").fill("Owls");
await page.getByLabel("Team 2").fill("Foxes");
await button(page, "Play on the wall").click();
await page.locator(".letters").pressSequentially("exr");
await save("wall");

await browser.close();
