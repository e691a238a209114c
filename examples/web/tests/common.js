// What the tests, the benchmark and the pictures share.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = path.resolve(import.meta.dirname, "../../..");
export const PAGE = pathToFileURL(path.join(ROOT, "docs/hangman.html")).href;

/** The system's Chromium: `CHROMIUM`, or else the one on the path. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium")).find(existsSync),
};

/** Runs the command, and returns what it prints. */
export function hangman(args, input = "") {
  const options = { cwd: ROOT, input, encoding: "utf8", stdio: "pipe" };
  return execFileSync("cargo", ["run", "--quiet", "--", ...args], options);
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

export async function guessWord(page, word) {
  await page.locator(".actions button").last().click();
  await page.locator(".actions input").fill(word);
  await page.keyboard.press("Enter");
}

/** Plays a round to a win with these wrong letters first, and goes on. */
export async function win(page, word, misses = "") {
  await page.locator(".letters").pressSequentially(misses);
  await guessWord(page, word);
  await page.locator(".ending .primary").click();
}

/** Six letters that a word lacks. */
export const missesFor = (word) => [..."qxzjwvkybfgpmh"].filter((letter) => !word.toLowerCase().includes(letter)).slice(0, 6).join("");

/** A file for an input, from its name and its text. */
export const file = (name, text) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });

/** Clicks a button that saves a file, and returns the file's path in this folder. */
export async function download(page, name, folder) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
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
