// What the tests, the benchmark and the pictures share.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = path.resolve(import.meta.dirname, "../../..");
export const PAGE = pathToFileURL(path.join(ROOT, "examples/web/target/hangman.html")).href;
export const HOSTED = "https://school.test/hangman.html";

/** The system's Chromium: `CHROMIUM`, or else the one on the path. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium")).find(existsSync),
};

/** Runs the command, which `cargo build` has built, and returns what it prints. */
export function hangman(args, input = "") {
  const command = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/hangman");
  return execFileSync(command, args, { cwd: ROOT, input, encoding: "utf8", stdio: "pipe" });
}

/** The words that the command deals, by giving up round after round. */
export function wordsOf(args, count) {
  const replies = hangman(["--ui", "json", ...args], '{"new":true}\n'.repeat(count)).trim().split("\n");
  return replies.slice(1).map((reply) => JSON.parse(reply).previous_secret);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const news = (page) => page.locator(".news");

export async function open(page, address = PAGE) {
  await page.goto(address);
  await page.locator("main").waitFor();
}

/** Presses a button by keyboard. Two quick clicks in one place would count as a double tap. */
export const press = (page, name) => button(page, name).press("Enter");
/** The same for a large button, by the start of its text. */
export const choose = (page, name) => page.locator("main").getByRole("button", { name }).first().press("Enter");

/** Guesses the whole word, which must be right. */
export async function guessWord(page, word) {
  await page.locator(".actions button").last().press("Enter");
  await page.locator(".whole-word").fill(word);
  await page.locator(".whole-word").press("Enter");
  await page.locator(".ending").waitFor();
}

/** Plays a round to a win with these wrong letters first, and continues. */
export async function win(page, word, misses = "") {
  await page.locator(".letters").pressSequentially(misses);
  await guessWord(page, word);
  await page.locator(".ending .primary").press("Enter");
}

/** Six letters that a word lacks. */
export const missesFor = (word) => [..."qxzjwvkybfgpmh"].filter((letter) => !word.toLowerCase().includes(letter)).slice(0, 6).join("");

/** A file for an input, from its name and its text. */
export const file = (name, text) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });

/** Clicks a button that saves a file, and returns the file's path in this folder. */
export async function download(page, name, folder) {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const target = path.join(folder, saved.suggestedFilename());
  await saved.saveAs(target);
  return target;
}

export async function signIn(page, address, name) {
  await open(page, address);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

/** The workbook of the tests and the pictures, and the words of its visible sheets. */
export const WORKBOOK = path.join(import.meta.dirname, "week3.xlsx");
export const WEEK_3 = ["el perro", "la jirafa", "el pájaro", "la manzana", "el queso"];

/** Imports a file as it is guessed, and ends on the list's page. */
export async function addList(page, files = WORKBOOK, address = PAGE) {
  await open(page, `${address}#teacher`);
  await page.getByLabel("Word list").setInputFiles(files);
  await press(page, "Use these words");
  await page.locator(".rows").waitFor();
}

/** Sets the list that shows as homework with no spelling test, and ends on the homework's page. */
export async function setHomework(page) {
  await unfold(page, "Settings");
  await page.getByLabel("Spelling test").uncheck();
  await press(page, "Set homework");
  await button(page, "Correct this homework").waitFor();
}

/** Presses a button that copies a text, and returns that text. */
export async function copy(page, name) {
  await press(page, name);
  return page.getByLabel("Text to copy").inputValue();
}

/** Answers the school's address with the page, so that no server is needed. */
export const host = (page) => page.context().route(HOSTED, (route) => route.fulfill({ path: fileURLToPath(PAGE) }));

/** A text in a ZIP file that the page has saved. The page compresses nothing. */
export function textInZip(zipPath, name) {
  const zip = readFileSync(zipPath);
  for (let at = 0; ; ) {
    const [size, nameLength, extraLength] = [zip.readUInt32LE(at + 18), zip.readUInt16LE(at + 26), zip.readUInt16LE(at + 28)];
    const start = at + 30 + nameLength + extraLength;
    if (zip.toString("utf8", at + 30, at + 30 + nameLength) === name) return zip.toString("utf8", start, start + size);
    at = start + size;
  }
}

export const unfold = (page, label) => page.locator("summary", { hasText: label }).press("Enter");

/** The handed-in work of a school year, as a text for each homework of thirty words with a test. */
export function resultsOfYear(pupils, homeworks) {
  // Digits would be no part of a name or a word.
  const inLetters = (number) => String(number).replace(/\d/g, (digit) => "aeioumnrst"[digit]);
  let state = 1;
  const random = (count) => (state = (state * 48271) % 2147483647) % count;
  const work = (pupil, week) => {
    const words = Array.from({ length: 30 }, (_, index) => inLetters((week * 30 + index + 1) * 7919));
    const [name, title] = [`Ayşe${inLetters(pupil)} Öz${inLetters(pupil * 7919)}`, `Vocabulary of week ${week + 1}`];
    let clock = Date.UTC(2026, 0, 5 + 7 * week, 9, pupil);
    const round = (word, fields) => {
      const time = `${new Date((clock += 1000 * (5 + random(40)))).toISOString().slice(0, 19)}+00:00`;
      return { version: 1, time, list: title, word, result: "won", misses: 0, hints: 0, ...fields };
    };
    const lines = [
      { version: 2, pupil: name, learner: `learner${pupil}`, homework: `week${week}`, title, words, spelling: true },
      ...words.map((word) => round(word, { mode: "lesson", misses: random(3) })),
      ...words.flatMap((word) => [
        ...(random(5) ? [] : [round(word, { mode: "spelling", result: "lost", answer: word.slice(1) })]),
        round(word, { mode: "spelling" }),
      ]),
    ];
    return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  };
  return Array.from({ length: homeworks }, (_, week) => Array.from({ length: pupils }, (_, pupil) => work(pupil, week)).join(""));
}
