// "Spell it" in a real browser. Its rules are tested in the model.
import { HOSTED, addList, button, copy, file, host, press, signIn, win } from "./common.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const LIST = file("week.csv", "word,clue\nel pájaro,a bird\nel niño,a boy\nel sol,the sun");

test("she spells on a small phone that is half keyboard, and the teacher sees her answer", async ({ page, newProfile }) => {
  await addList(page, LIST);
  await press(page, "Set homework");
  await page.getByLabel("Address of this page").fill(HOSTED);
  const link = await copy(page, "Copy link");
  const pupil = await newProfile({ viewport: { width: 320, height: 568 }, hasTouch: true });
  await host(pupil);
  await signIn(pupil, link, "Ada");
  for (const word of ["el pájaro", "el niño", "el sol"]) await win(pupil, word);

  await pupil.setViewportSize({ width: 320, height: 284 });
  const field = pupil.getByLabel("Your answer");
  await expect(field).toBeFocused();
  for (const name of ["autocomplete", "autocorrect", "autocapitalize"]) await expect(field).toHaveAttribute(name, "off");
  await expect(field).toHaveJSProperty("spellcheck", false);
  for (const part of [pupil.getByText("a bird"), field, button(pupil, "ñ")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(pupil);
  await pupil.keyboard.type("<b>el pajaro\n\n");
  await expect(pupil.locator("del")).toHaveText("<b>el pa");
  await expectAccessible(pupil);

  await button(pupil, "Next word").tap();
  await pupil.keyboard.type("el nio");
  await pupil.keyboard.press("ArrowLeft");
  await button(pupil, "ñ").tap();
  await expect(field).toHaveValue("el niño");
  await pupil.keyboard.type("\n\nel sol\n\nel p");

  // The Enter that ends an input method's letter does not check the answer.
  const ime = await pupil.context().newCDPSession(pupil);
  await ime.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await ime.send("Input.insertText", { text: "á" });
  await pupil.keyboard.type("jaro\n");
  await expect(pupil.locator(".mark")).toHaveText("67%");
  await expectAccessible(pupil);

  await press(pupil, "Hand in");
  await press(page, "Markbook");
  await page.getByLabel("Paste results").fill(await copy(pupil, "Copy my results"));
  await press(page, "Add results");
  await page.getByRole("link", { name: "67%" }).click();
  await expect(page.locator(".entries li").first()).toHaveText("el pájaro <b>el pajaro Accept");
  await expectAccessible(page);
});

test("a homework of twenty words is printed on two sheets", async ({ page }) => {
  const rows = [..."abcdefghijklmnopqrst"].map((letter) => `w${letter}rd,the clue ${letter}`);
  await addList(page, file("week.csv", `word,clue\n${rows.join("\n")}`));
  await press(page, "Set homework");
  await page.getByLabel("Address of this page").fill(HOSTED);
  await expect(page.locator(".paper").first()).toBeHidden();
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});
