import { writeFileSync } from "node:fs";
import { PAGE, button, guessWord, hangman, missesFor, news, open, win, wordsOf } from "./common.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const SEEDED = `${PAGE}#seed=7`;
const at = (page, date) => page.clock.setFixedTime(new Date(`${date}T10:00:00+01:00`));
const choose = (page, name) => page.locator("main").getByRole("button", { name }).click();
const history = (page) => page.evaluate(() => localStorage.getItem("hangman/history"));

test("a seed deals the command's words, also after a reload", async ({ page }) => {
  await open(page, SEEDED);
  for (const word of wordsOf(["--seed", "7"], 4)) {
    await guessWord(page, word);
    await expect(news(page)).toContainText(`You won! The word was: ${word}`);
    await button(page, "Next word").click();
    await page.reload();
  }
});

test("a category and a difficulty choose the command's words", async ({ page }) => {
  const [word] = wordsOf(["--seed", "7", "--category", "animals", "--difficulty", "hard"], 1);
  await open(page, SEEDED);
  await button(page, "Menu").click();
  await page.getByLabel("Category").selectOption("Animals");
  await page.getByLabel("Difficulty").selectOption("Hard");
  await button(page, "Back").click();
  await page.keyboard.type(missesFor(word));
  await expect(news(page)).toContainText(`You lost. The word was: ${word}`);
});

test("every move is announced, and a refused one costs nothing", async ({ page }) => {
  const [word] = wordsOf(["--seed", "7"], 1);
  const [miss] = missesFor(word);
  await open(page, SEEDED);
  await button(page, word[0]).click();
  await expect(news(page)).toContainText(`Yes, "${word[0]}" occurs`);
  await expect(page.getByRole("img")).toHaveAccessibleName(new RegExp(`^Word: ${word[0]}, blank`));
  await page.keyboard.type(miss + miss);
  await expect(news(page)).toContainText("already used");
  await guessWord(page, `${word}s`);
  await expect(page.getByLabel("Your guess:")).toHaveValue(`${word}s`);
  await page.keyboard.press("Escape");
  await page.keyboard.type("?");
  await expect(news(page)).toContainText(/Clue: .*Tries left: 5/);
  await page.keyboard.type("?");
  await expect(news(page)).toContainText(/Hint, for one try.*Tries left: 4/);
});

test("the daily word is the command's, counts once, and is shared", async ({ page, context }) => {
  const days = ["2027-03-01", "2027-03-02"];
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await button(page, "Word of the day").click();
  for (const [index, day] of days.entries()) {
    const lines = hangman(["--daily", day, "--ui", "line"], [..."qxzjwvkybfgpmhudc"].join("\n")).trim().split("\n");
    const word = lines.join("\n").match(/The word was: (.*)/)[1];
    await at(page, day);
    await page.reload();
    await guessWord(page, word);
    await page.reload();
    await expect(page.getByText(`Daily streak: ${index + 1}`)).toBeVisible();
    await button(page, "Share").click();
    await expect(page.getByText("Copied")).toBeVisible();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(hangman(["--daily", day, "--ui", "line"], `${word}\n`)).toContain(shared);
  }
});

test("a lesson brings a missed word back, and so does its review", async ({ page }, info) => {
  const words = hangman(["words", "--category", "music"]).trim().split("\n").map((line) => line.split("\t")[0]);
  await at(page, "2027-03-01");
  await open(page);
  await button(page, "Menu").click();
  await choose(page, "Lesson");
  await choose(page, "Music");
  await page.keyboard.type(missesFor(words[0]));
  await button(page, "Next word").click();
  await page.reload();
  for (const word of [...words.slice(1), words[0]]) await win(page, word);
  await expect(page.getByText(`Right at the first go: ${words.length - 1} of ${words.length}`)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Review now").click();
  await win(page, words[0]);
  await expect(page.getByText("Review finished!")).toBeVisible();

  await at(page, "2027-03-04");
  await button(page, "Menu").click();
  await expect(page.getByText(`${words.length} words are due`)).toBeVisible();
  await button(page, "Statistics").click();
  await expect(page.locator("dd").first()).toHaveText(`${words.length + 2}`);
  await expectAccessible(page);
  writeFileSync(info.outputPath("history.jsonl"), await history(page));
  expect(hangman(["stats", "--history", info.outputPath("history.jsonl")])).toContain(`Games: ${words.length + 2}`);
});

test("it opens in the browser's language, and a dead key types one letter", async ({ newProfile }) => {
  const page = await newProfile({ locale: "es-MX" });
  await open(page, SEEDED);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "~", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "ñ" });
  await expect(page.locator(".key[aria-disabled]")).toHaveText(["ñ"]);
});

test("two tabs play one round, and keep one history", async ({ page, context }) => {
  const words = wordsOf(["--seed", "7"], 2);
  const other = await context.newPage();
  await open(page, SEEDED);
  await open(other, SEEDED);
  await page.keyboard.type(missesFor(words[0])[0]);
  await expect(other.locator(".tries")).toHaveText("Tries left: 5");
  await win(other, words[0]);
  await expect(page.locator(".tries")).toHaveText("Tries left: 6");
  await win(page, words[1]);
  expect((await history(page)).trim().split("\n").map((line) => JSON.parse(line).word)).toEqual(words);
});

const BROKEN_STORAGE = {
  refused: () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("no"); } }),
  full: () => { Storage.prototype.setItem = () => { throw new Error("full"); }; },
};
for (const [how, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`if storage is ${how}, it says so once and plays on`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await open(page, SEEDED);
    await expect(page.getByRole("alert")).toContainText("storage is off or full");
    await button(page, "OK").click();
    for (const word of wordsOf(["--seed", "7"], 2)) await win(page, word);
    await expect(page.getByRole("alert")).toBeEmpty();
    await button(page, "Statistics").click();
    await expect(page.locator("dd").first()).toHaveText("2");
  });
}

test("damaged storage is passed over", async ({ page }) => {
  await open(page, SEEDED);
  await win(page, wordsOf(["--seed", "7"], 1)[0]);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => (localStorage[key] = '{"version":1,"value":[')));
  await page.reload();
  await expect(page.locator(".tries")).toHaveText("Tries left: 6");
});

test("an old browser gets a sentence", async ({ page, faults }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(PAGE);
  await expect(page.getByText("This game needs a newer browser")).toBeVisible();
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining("DecompressionStream")]);
});
