// Makes the manual's pictures of the page.
import path from "node:path";
import { chromium } from "@playwright/test";
import { HOSTED, PAGE, ROOT, WEEK_3, WORKBOOK, copy, host, launchOptions, open, press, signIn, unfold, win } from "./common.js";

const browser = await chromium.launch(launchOptions);
const newPage = (viewport) => browser.newPage({ locale: "en-GB", reducedMotion: "reduce", viewport });
const page = await newPage({ width: 880, height: 520 });
const save = (name, of = page) => of.screenshot({ path: path.join(ROOT, `docs/pictures/${name}.png`), style: ":focus-visible { outline: none }" });
await host(page);

await open(page, `${PAGE}#seed=7`);
await page.keyboard.type("?eoin");
await save("round");

await page.setViewportSize({ width: 1100, height: 740 });
await open(page, `${HOSTED}#teacher`);
await page.getByLabel("Word list").setInputFiles(WORKBOOK);
await page.locator(".columns").first().waitFor();
await save("import");

await page.setViewportSize({ width: 1100, height: 600 });
await press(page, "Use these words");
await page.getByLabel("Title").fill("Week 3");
await page.getByLabel("Clue, row 1").fill("dog");
await save("list");
const list = page.url();

// For each homework, the words that each pupil writes wrong. Pupil 3 stops halfway through the second.
const weeks = {
  "Week 3": { "Pupil 1": { "el pájaro": "el pajaro" }, "Pupil 2": { "la jirafa": "la girafa", "el pájaro": "el pajaro" }, "Pupil 3": {} },
  "Week 4": { "Pupil 1": {}, "Pupil 3": { "la jirafa": "la hirafa" } },
};
let chat = "";
for (const [title, pupils] of Object.entries(weeks)) {
  await open(page, list);
  await press(page, "Set homework");
  await page.getByLabel("Title").fill(title);
  if (title === "Week 3") await save("homework");
  const link = await copy(page, "Copy link");
  for (const [name, mistakes] of Object.entries(pupils)) {
    const pupil = await newPage({ width: 360, height: 260 });
    await host(pupil);
    await signIn(pupil, link, name);
    for (const word of WEEK_3) await win(pupil, word);
    const answers = [...WEEK_3.map((word) => mistakes[word] ?? word), ...Object.keys(mistakes)];
    for (const answer of title === "Week 4" && name === "Pupil 3" ? answers.slice(0, 3) : answers) {
      await pupil.getByLabel("Your answer").fill(answer);
      await pupil.keyboard.press("Enter");
      if (answer === "la girafa") await save("spelling", pupil);
      if (await pupil.locator(".asking").count()) await press(pupil, "Next word");
    }
    await press(pupil, "Hand in");
    chat += await copy(pupil, "Copy my results");
  }
}
await page.setViewportSize({ width: 880, height: 580 });
await press(page, "Markbook");
await press(page, "Classes");
await page.getByLabel("Class name").fill("Class 5a");
await page.getByLabel("Add pupils").fill("Pupil 1\nPupil 2\nPupil 3");
await press(page, "Add");
await press(page, "Done");
await page.getByLabel("Paste results").fill(chat);
await press(page, "Add results");
await press(page, "OK");
await save("markbook");

await page.setViewportSize({ width: 960, height: 540 });
await open(page, list);
await unfold(page, "Teams");
await page.getByLabel("Number of teams").selectOption("2");
await page.getByLabel("Team 1").fill("Owls");
await page.getByLabel("Team 2").fill("Foxes");
await press(page, "Play on the wall");
await page.keyboard.type("exr");
await save("wall");

await browser.close();
