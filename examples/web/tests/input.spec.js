// Taps and keys, as real devices send them.
import { PAGE, addList, button, file, guessWord, missesFor, news, open, press, wordsOf } from "./common.js";
import { expect, test } from "./fixtures.js";

const SEEDED = `${PAGE}#seed=7`;
const [WORD] = wordsOf(["--seed", "7"], 1);
const usedKeys = (page) => page.locator(".key.hit, .key.miss");

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true });

/** `shift` of 1 puts the two taps on either side of its right edge. */
async function doubleTap(page, target, shift = 0) {
  const { x, y, width, height } = await target.boundingBox();
  // The events carry their own times, so a busy machine cannot part them.
  const device = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const steps = [["touchStart", 0], ["touchEnd", 0.04], ["touchStart", 0.2], ["touchEnd", 0.24]];
  for (const [type, seconds] of steps) {
    const touchPoints = type === "touchStart" ? [{ x: x + width * (seconds > 0 ? 0.5 + shift * 0.7 : 0.5 + shift * 0.4), y: y + height / 2 }] : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + seconds });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
}

test("the second half of a double tap lands on nothing", async ({ page }) => {
  await open(page, SEEDED);
  await doubleTap(page, button(page, "Show the clue"));
  await expect(page.locator(".clue")).toBeVisible();
  await expect(page.locator(".tries")).toHaveText("Tries left: 6");

  // The key w stands where "Next word" appears.
  await page.keyboard.type(missesFor(WORD).replace("w", ""));
  await doubleTap(page, button(page, "r"));
  await expect(news(page)).toContainText("You lost.");

  await page.keyboard.press("Shift");
  await doubleTap(page, button(page, "Next word"));
  await expect(page.locator(".tries")).toHaveText("Tries left: 6");
  await expect(usedKeys(page)).toHaveCount(0);
});

test("two quick taps on neighbouring keys play both", async ({ page }) => {
  await open(page, SEEDED);
  await doubleTap(page, button(page, "a"), 1);
  await expect(usedKeys(page)).toHaveText(["a", "b"]);
});

test("a key that is held down counts once", async ({ page }) => {
  await open(page, SEEDED);
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("?");
  await page.keyboard.up("?");
  await expect(page.locator(".clue")).toBeVisible();
  await expect(page.locator(".tries")).toHaveText("Tries left: 6");
  await page.keyboard.press("Enter");
  await page.locator(".whole-word").fill(WORD);
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("Enter");
  await expect(news(page)).toContainText("You won!");
});

test("the keys on the screen type at the caret, twice if tapped twice, and delete", async ({ page }) => {
  await open(page, SEEDED);
  await page.keyboard.press("Enter");
  await page.locator(".whole-word").fill("hexo");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Delete a letter").tap();
  await doubleTap(page, button(page, "l"));
  await expect(page.locator(".whole-word")).toHaveValue("hello");
  await page.reload();
  await expect(page.locator(".whole-word")).toHaveValue("hello");
});

test("a dead key guesses one letter, even if a key press follows as in Safari", async ({ newProfile }) => {
  const page = await newProfile({ locale: "es-MX" });
  await open(page, SEEDED);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "~", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "ñ" });
  await expect(usedKeys(page)).toHaveText(["ñ"]);
  const said = await news(page).textContent();
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "ñ", windowsVirtualKeyCode: 229 });
  await expect(news(page)).toHaveText(said);
});

test("letters from a Korean or a Japanese input method count, and a screen reader gets whole tiles", async ({ page }) => {
  const ime = await page.context().newCDPSession(page);
  const compose = (text) => ime.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await addList(page, file("a.txt", "학교\n나무"));
  await press(page, "Practise it yourself");
  await compose("ㅎ");
  await expect(page.getByRole("img")).toHaveAccessibleName("Word: ㅎ blank, blank");
  await compose("가");
  await ime.send("Input.insertText", { text: "가" });
  await expect(page.getByRole("img")).toHaveAccessibleName("Word: 학, ㄱ blank");

  await addList(page, file("b.txt", "ネコヤナギ\nいぬ"));
  await press(page, "Practise it yourself");
  await compose("n");
  await compose("ねこ");
  await ime.send("Input.insertText", { text: "ねこ" });
  await expect(usedKeys(page)).toHaveText(["こ", "ね"]);
});

test("no field takes the focus on the wall, since an iPad would leave full screen", async ({ page }) => {
  await addList(page);
  await press(page, "Play on the wall");
  await guessWord(page, "el perro");
  await press(page, "Next word");
  await expect(page.locator(".board")).toBeFocused();
  await page.keyboard.type("a");
  await expect(usedKeys(page)).toHaveText(["a"]);
});
