import { readFileSync } from "node:fs";
import { PAGE, button, guessWord, missesFor, open, wordsOf } from "./common.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const WINDOWS = [[320, 568], [568, 320], [390, 844], [1366, 768], [1920, 1080]];

for (const locale of ["en", "de", "fr", "es", "tr"]) {
  test(`a round in ${locale} needs no scrolling, and its keys are large`, async ({ newProfile }) => {
    const page = await newProfile({ locale });
    await open(page, `${PAGE}#seed=3`);
    await page.keyboard.type("?");
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const keys = await boxes(".keys button");
      expect(keys.length).toBeGreaterThan(26);
      expect(keys.filter((box) => box.width < 44 || box.height < 44)).toEqual([]);
      const isOutside = (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height;
      expect((await boxes(".keys button, .tile, .facts, nav > *")).filter(isOutside)).toEqual([]);
    }
  });
}

test("the player's views are accessible", async ({ page }) => {
  const words = wordsOf(["--seed", "7"], 2);
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, `${PAGE}#seed=7`);
  const steps = [
    () => page.keyboard.type(`${words[0][0]}?${missesFor(words[0])[0]}`),
    () => page.keyboard.press("Enter"),
    () => page.keyboard.type(`${words[0]}\n`),
    () => page.keyboard.type(`\n${missesFor(words[1])}`),
    () => button(page, "Word of the day").click(),
    () => guessWord(page, "x"),
    () => page.keyboard.type("qzjvwkybfgpmhudclnrstaeio"),
    () => button(page, "Statistics").click(),
    () => button(page, "Menu").click(),
    () => page.getByRole("button", { name: "Review" }).click(),
    () => button(page, "Menu").click().then(() => page.getByRole("button", { name: "Lesson" }).click()),
  ];
  for (const step of steps) {
    await step();
    await expectAccessible(page);
  }
});

test("nothing moves if the system asks for less motion", async ({ page }) => {
  const animation = () => page.locator(".tiles").evaluate((tiles) => getComputedStyle(tiles).animationName);
  await open(page, `${PAGE}#seed=7`);
  await page.keyboard.type(missesFor(wordsOf(["--seed", "7"], 1)[0])[0]);
  await expect.poll(animation).toContain("shake");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animation).toBe("none");
});

test("the file is small, allows no request, and names no folder of its maker", async ({ page }) => {
  const html = readFileSync(new URL(PAGE), "latin1");
  expect(html.length).toBeLessThanOrEqual(1_250_000);
  expect(html).toContain("default-src 'none'");
  await open(page);
  const programs = await page.evaluate(`Promise.all([gunzip(bytesIn("unpacker-bytes")), unpacker.unpack(bytesIn("program-bytes"))])
    .then((both) => both.map((bytes) => new TextDecoder("latin1").decode(bytes)).join())`);
  expect((html + programs).match(/\/(home|root|Users|tmp|work)\/\S{0,40}|\.cargo|registry\/src/g)).toBeNull();
});
