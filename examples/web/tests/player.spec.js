// The player's page in a real browser. What the game does is tested in the model.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { PAGE, ROOT, button, guessWord, hangman, missesFor, news, open, press, signIn, win, wordsOf } from "./common.js";
import { SENT, expect, test } from "./fixtures.js";

const SEEDED = `${PAGE}#seed=7`;
const WORDS = wordsOf(["--seed", "7"], 3);

test("a seed deals the command's words, and the command reads the page's history", async ({ page }, info) => {
  await open(page, SEEDED);
  for (const word of WORDS) {
    await guessWord(page, word);
    await expect(news(page)).toContainText(`You won! The word was: ${word}`);
    await press(page, "Next word");
    await page.reload();
  }
  writeFileSync(info.outputPath("history.jsonl"), await page.evaluate(() => localStorage["hangman/history"]));
  expect(hangman(["stats", "--history", info.outputPath("history.jsonl")])).toContain("Games: 3");
});

test("a tab that stays open gets the command's word of the new day, and shares it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install({ time: "2027-03-01T23:58:00+01:00" });
  await open(page, `${PAGE}#daily`);
  await page.clock.fastForward("05:00");
  await expect(page.locator(".caption")).toContainText("Tuesday 2 March");
  const daily = ["--daily", "2027-03-02", "--ui", "line"];
  const word = hangman(daily, [..."qxzjwvkybfgpmhudc"].join("\n")).match(/The word was: (.*)/)[1];
  await guessWord(page, word);
  await press(page, "Share");
  await expect(page.getByRole("alert")).toContainText("Copied");
  expect(hangman(daily, `${word}\n`)).toContain(await page.evaluate(() => navigator.clipboard.readText()));
});

test("Back and Forward lead through the views", async ({ page }) => {
  await open(page, SEEDED);
  await guessWord(page, WORDS[0]);
  await press(page, "Statistics");
  await page.getByRole("link", { name: "For teachers" }).click();
  await page.getByLabel("Word list").waitFor();
  await page.goBack();
  await expect(page.locator("dd").first()).toHaveText("1");
  await page.goBack();
  await expect(news(page)).toContainText("You won!");
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Statistics" })).toBeFocused();
});

test("a second tab follows the first", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, SEEDED);
  await open(other, SEEDED);
  await page.keyboard.type(missesFor(WORDS[0])[0]);
  await expect(other.locator(".tries")).toHaveText("Tries left: 5");
  await win(other, WORDS[0]);
  await expect(page.locator(".tries")).toHaveText("Tries left: 6");
});

test("a full storage is reported for as long as it lasts, and then catches up", async ({ page, context }) => {
  await open(page, SEEDED);
  await page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await win(page, WORDS[0]);
  await win(page, WORDS[1]);
  await expect(page.getByRole("alert")).toContainText("Not saved");
  const other = await context.newPage();
  await open(other, `${PAGE}#statistics`);
  await other.evaluate(() => localStorage.removeItem("filler"));
  await expect(page.getByRole("alert")).toBeEmpty();
  await expect(other.locator("dd").first()).toHaveText("2");
});

test("homework works in a frame with no storage, forms or clipboard", async ({ page }, info) => {
  const frame = `<iframe sandbox="allow-scripts" width="700" height="600" src="${SENT}"></iframe>`;
  writeFileSync(info.outputPath("frame.html"), frame);
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.goto(`file://${info.outputPath("frame.html")}`);
  const inner = page.frameLocator("iframe");
  await inner.getByLabel("Your name").fill("Ada");
  await button(inner, "Start").click();
  await expect(inner.getByRole("alert")).toContainText("Not saved");
  await guessWord(inner, "el perro");
  await press(inner, "Hand in");
  await press(inner, "Copy my results");
  await expect(inner.getByRole("alert")).toContainText("Select the text below");
  await expect(inner.getByLabel("Text to copy")).toHaveValue(/^Ada, week3\. 20%/);
});

test("the share sheet gets the results", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await signIn(page, SENT, "Ada");
  await win(page, "el perro");
  await press(page, "Hand in");
  await press(page, "Share");
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/^Ada, week3\. .*\n\[2\./);
});

test("only a voice on the device speaks the word", async ({ page }) => {
  await page.addInitScript(() => {
    window.voices = [{ name: "remote", lang: "en-US", localService: false }];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({ text, voice }) => (window.spoken = `${voice.name}: ${text}`);
  });
  const changeVoices = (added) => page.evaluate((added) => {
    window.voices.push(...added);
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, added);
  await open(page, SEEDED);
  await guessWord(page, WORDS[0]);
  await expect(page.locator("#announcer")).toContainText("You won!");
  await changeVoices([
    { name: "Bad News", lang: "en-US", localService: true, default: true },
    { name: "Bulles", voiceURI: "com.apple.speech.synthesis.voice.Bubbles", lang: "en-US", localService: true },
  ]);
  await expect(page.locator(".ending button")).toHaveText(["Next word"]);
  await changeVoices([{ name: "other", lang: "en_US", localService: true }, { name: "local", lang: "eng-GBR", localService: true, default: true }]);
  await expect(page.locator(".ending button")).toHaveText(["Next word", "Listen"]);
  await expect(button(page, "Next word")).toBeFocused();
  await press(page, "Listen");
  expect(await page.evaluate(() => window.spoken)).toBe(`local: ${WORDS[0]}`);
});

test("without scripts, the first screen says what to do", async ({ newProfile }) => {
  const page = await newProfile({ javaScriptEnabled: false, viewport: { width: 320, height: 568 } });
  await page.goto(PAGE);
  await expect(page.getByText("If this is a preview")).toBeInViewport();
});

test("an old browser gets the same", async ({ page, faults }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(PAGE);
  await expect(page.getByText("This game needs a newer browser")).toBeVisible();
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining("DecompressionStream")]);
});

// The command catches a panic of the workbook reader, but the page cannot. So only a browser shows
// that this file is refused without one.
test("a damaged workbook is refused, and the page goes on", async ({ page }) => {
  await open(page, `${PAGE}#teacher`);
  await page.getByLabel("Word list").setInputFiles(path.join(ROOT, "hangman-wordsource/tests/awkward/damaged.xls"));
  await expect(page.getByRole("alert")).toContainText("damaged.xls cannot be read: it is damaged");
});

test("a panic gives a message and a Reload button", async ({ page, faults }) => {
  await open(page, `${PAGE}#teacher`);
  // No input is known to make the program panic. This is the error that the browser would raise.
  await page.evaluate(() => {
    setTimeout(() => {
      throw new WebAssembly.RuntimeError("unreachable");
    });
  });
  await expect(page.getByText("Something went wrong.")).toBeVisible();
  await press(page, "Reload");
  await expect(page.getByLabel("Word list")).toBeVisible();
  expect(faults.splice(0).length).toBeGreaterThan(0);
});
