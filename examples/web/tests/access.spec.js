// The page in every window, language and colour scheme, and for a screen reader.
import { readFileSync } from "node:fs";
import { HOSTED, PAGE, ROOT, WORKBOOK, addList, choose, copy, file, guessWord, missesFor, open, press, unfold, win, wordsOf } from "./common.js";
import { SENT, expect, expectAccessible, test } from "./fixtures.js";

const WINDOWS = [[320, 568], [568, 320], [640, 275], [390, 844], [1366, 768], [1920, 1080]];
const WORDS = wordsOf(["--seed", "7"], 2);
const boxes = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const style = (page, selector, property) => page.locator(selector).first().evaluate((one, property) => getComputedStyle(one)[property], property);

/** Nothing of the round is outside the window, and the clue is not cut off. */
async function expectWholeRound(page) {
  const { width, height } = page.viewportSize();
  const isOutside = (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height;
  expect((await boxes(page, ".keys button, .tile, .facts > *, .teams li, nav > *")).filter(isOutside)).toEqual([]);
  const hiddenHeight = await page.locator(".clue").evaluate((clue) => clue.scrollHeight - clue.clientHeight);
  expect(hiddenHeight, `${width}x${height}`).toBeLessThanOrEqual(1);
}

async function expectAccessibleAfterEach(page, steps) {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const step of steps) {
    await step();
    await expectAccessible(page);
  }
}

for (const locale of ["en", "de", "fr", "es", "tr"]) {
  test(`a round in ${locale} needs no scrolling, and its keys are large`, async ({ newProfile }) => {
    const page = await newProfile({ locale });
    await open(page, `${PAGE}#seed=3`);
    await page.keyboard.type("?");
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const keys = await boxes(page, ".keys button");
      expect(keys.length).toBeGreaterThan(26);
      expect(keys.filter((box) => box.width < 44 || box.height < 44)).toEqual([]);
      await expectWholeRound(page);
    }
  });
}

test("the wall has room for six long team names and a long clue", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await addList(page, file("a.csv", `word,clue\notter,${"it swims and it dives ".repeat(9)}`));
  await unfold(page, "Teams");
  await page.getByLabel("Number of teams").selectOption("6");
  for (let team = 1; team <= 6; team++) await page.getByLabel(`Team ${team}`).fill(`The Extraordinary Owls ${team}`);
  await press(page, "Play on the wall");
  await expect(page.locator(".teams li").last()).toHaveText("The Extraordinary Owls 6 0");
  await expectWholeRound(page);
});

test("a long clue is whole on the smallest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await addList(page, file("a.csv", `word,clue\notter,${"it swims and it dives ".repeat(12)}`));
  await press(page, "Practise it yourself");
  await expectWholeRound(page);
  const [clue, tries, tile] = [...(await boxes(page, ".clue, .tries, .tile"))];
  expect([clue.bottom <= tries.top, tries.bottom <= tile.top]).toEqual([true, true]);
});

test("Hebrew keys, tiles and clues run from right to left", async ({ page }) => {
  await addList(page, file("a.csv", "word,clue\nשלום,ברכה.\nספר,קוראים בו."));
  await press(page, "Practise it yourself");
  await expect(page.locator(".clue")).toBeVisible();
  for (const selector of [".key", ".tile"]) {
    const [first, second] = await boxes(page, selector);
    expect(first.left).toBeGreaterThan(second.left);
  }
  expect(await style(page, ".clue", "direction")).toBe("rtl");
});

test("the player's views are accessible", ({ page }) =>
  expectAccessibleAfterEach(page, [
    () => open(page, `${PAGE}#seed=7`),
    () => page.keyboard.type(`${WORDS[0][0]}?${missesFor(WORDS[0])[0]}\n`),
    () => page.keyboard.type(`${WORDS[0]}\n`),
    () => press(page, "Next word").then(() => page.locator(".letters").pressSequentially(missesFor(WORDS[1]))),
    () => press(page, "Word of the day").then(() => page.keyboard.type("qzjvwkybfgpmhudclnrstaeio")),
    () => press(page, "Statistics"),
    () => press(page, "Menu"),
    () => choose(page, "Review"),
    () => press(page, "Menu").then(() => choose(page, "Lesson")),
    () => press(page, "Menu").then(() => choose(page, "Two players")),
    () => page.keyboard.type("otter\n"),
  ]));

test("the pupil's views and the markbook are accessible", ({ page }) => {
  let results;
  return expectAccessibleAfterEach(page, [
    () => open(page, SENT).then(() => unfold(page, "Continue from another device")),
    () => page.getByLabel("Your name").fill("Ada").then(() => press(page, "Start")).then(() => win(page, "el perro", "xw")),
    async () => (results = await press(page, "Hand in").then(() => copy(page, "Copy my results"))),
    () => press(page, "Menu"),
    () => press(page, "My lists").then(() => press(page, "Delete")),
    () => open(page, `${PAGE}#markbook`).then(() => press(page, "Classes")).then(() => page.getByLabel("Add pupils").fill("Ada Berg")).then(() => press(page, "Add")),
    () => press(page, "Done").then(() => page.getByLabel("Paste results").fill(results)).then(() => press(page, "Add results")),
    () => press(page, "Confirm"),
    () => page.getByRole("link", { name: "week3" }).click(),
  ]);
});

test("the teacher's views are accessible", ({ page }) =>
  expectAccessibleAfterEach(page, [
    () => open(page, `${PAGE}#teacher`),
    () => page.getByLabel("Word list").setInputFiles(WORKBOOK).then(() => unfold(page, "More options")),
    () => press(page, "Use these words").then(() => page.getByLabel("Word, row 2").fill("2024")).then(() => unfold(page, "Settings")),
    () => press(page, "Set homework"),
    () => press(page, "Correct this homework"),
    () => press(page, "Cancel").then(() => page.getByLabel("Address of this page").fill(HOSTED)).then(() => press(page, "QR code")),
    () => press(page, "Back").then(() => press(page, "Open its list")).then(() => unfold(page, "Teams")).then(() => page.getByLabel("Number of teams").selectOption("6")),
    () => press(page, "Play on the wall"),
    () => guessWord(page, "el perro"),
    () => press(page, "Finish"),
  ]));

test("a move is announced in a live region that was there before", async ({ page }) => {
  expect(readFileSync(new URL(PAGE), "latin1")).toMatch(/<div id="announcer"[^>]* role="status"><\/div>/);
  await open(page, `${PAGE}#seed=7`);
  await page.keyboard.type(WORDS[0][0]);
  await expect(page.getByRole("status")).toContainText(/ 1\. Word: .*Tries left: 6/);
  await expect(page.getByRole("img")).toHaveAccessibleName(new RegExp(`^Word: ${WORDS[0][0]}, blank`));
  await expect(page.locator("html")).toHaveAttribute("translate", "no");
});

test("blanks show under forced colours, and nothing moves if the system asks for less motion", async ({ page }) => {
  await open(page, `${PAGE}#seed=7`);
  await page.keyboard.type(missesFor(WORDS[0])[0]);
  await expect.poll(() => style(page, ".tiles", "animationName")).toContain("shake");
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await expect.poll(() => style(page, ".tiles", "animationName")).toBe("none");
  expect(await style(page, ".tile.blank", "borderBottomStyle")).toBe("solid");
  await guessWord(page, WORDS[0]);
  await expect(page.locator(".won")).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the file is small, allows no request, and names no folder of its maker", async ({ page }) => {
  const html = readFileSync(new URL(PAGE), "latin1");
  expect(html.length).toBeLessThanOrEqual(3_000_000);
  expect(html).toContain("default-src 'none'");
  await open(page);
  const programs = await page.evaluate(`unpackProgram().arrayBuffer().then((bytes) => new TextDecoder("latin1").decode(bytes))`);
  expect((html + programs).match(/\/(home|root|Users|tmp|opt)\/\S{0,40}|\.cargo|registry\/src/g)).toBeNull();
  expect((html + programs).includes(`${ROOT}/`)).toBe(false);
});
