import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import jsQR from "jsqr";
import { PAGE, ROOT, WEEK_3, WORKBOOK, button, download, file, hangman, open, signIn, win } from "./common.js";
import { expect, expectAccessible, test } from "./fixtures.js";

const TEACHER = `${PAGE}#teacher`;
const SENT = `${PAGE}#list=${readFileSync(path.join(import.meta.dirname, "homework-1.txt"), "utf8").trim()}`;
const HOSTED = "https://school.test/hangman.html";

/** Answers the school's address with the page, so that no server is needed. */
const host = (page) => page.context().route(HOSTED, (route) => route.fulfill({ path: new URL(PAGE).pathname }));
const pick = (page, files) => page.getByLabel("Word list").setInputFiles(files);
const choose = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });
const tick = (page, name) => page.getByRole("checkbox", { name });
const unpack = (code) => JSON.parse(inflateSync(Buffer.from(code.slice(2), "base64url")));

/** The table's rows as "word|clue|category|why it is left out". */
function expectRows(page, rows) {
  const read = (all) => all.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.firstChild.value ?? cell.textContent).join("|"));
  return expect.poll(() => page.locator(".rows tbody tr").evaluateAll(read)).toEqual(rows);
}

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Tab");
}

async function drop(page, paths) {
  const files = paths.map((one) => [path.basename(one), [...readFileSync(one)]]);
  const dataTransfer = await page.evaluateHandle((files) => {
    const data = new DataTransfer();
    files.forEach(([name, bytes]) => data.items.add(new File([new Uint8Array(bytes)], name)));
    return data;
  }, files);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}

async function linkOf(page) {
  await button(page, "Copy link").click();
  return page.locator(".link input").inputValue();
}

test("from a workbook through three pupils to the results", async ({ page, newProfile }, info) => {
  // 1. The list
  await open(page);
  await page.getByRole("link", { name: "For teachers" }).click();
  await pick(page, WORKBOOK);
  await expectRows(page, [
    "el perro|dog|Animals|",
    "la jirafa|giraffe|Animals|",
    "el pájaro|bird|Animals|",
    "El perro|dog, again|Animals|The word came before",
    "la manzana|apple|Food|",
    "el queso|cheese|Food|",
  ]);
  await expect(page.getByText("Test answers (hidden, so left out)")).toBeVisible();

  // 2. In class
  await choose(page, "Teams", "2");
  await type(page, "Team 1", "Owls");
  await button(page, "Play on the wall").click();
  await page.locator(".letters").pressSequentially("exrz");
  await button(page, "Take back").click();
  await page.reload();
  await expect(page.locator(".teams li")).toHaveText(["Owls 2", "Team 2 2"]);
  await expect(page.locator(".teams [aria-current]")).toContainText("Team 2");
  await win(page, "el perro");
  await expect(page.locator(".clue")).toHaveText("Clue: giraffe");
  await button(page, "Finish").click();
  await expect(page.locator(".verdict h2")).toHaveText("The winner: Team 2!");
  await button(page, "Back to the teacher's page").click();
  await expect(button(page, "Show the words")).toBeVisible();
  await expect(page.locator(".rows")).toHaveCount(0);

  // 3. Homework
  await type(page, "Title", "Week 3");
  await choose(page, "Tries", "8");
  await expect(page.getByText("There is no link to copy")).toBeVisible();
  const homework = await download(page, "Save for pupils", info.outputPath());
  const html = readFileSync(homework, "utf8");
  expect(html).not.toMatch(/jirafa|giraffe/);
  const sent = unpack(html.match(/name="homework" content="([^"]+)"/)[1]);
  expect(sent.entries.map(([word]) => word)).toEqual(WEEK_3);
  expect(JSON.stringify(sent)).not.toMatch(/secret|private|again|week3/);

  // 4. The pupils: each word that she plays, after these misses
  const pupils = { Ada: ["", "", "", "", ""], Ben: ["", "xw", "xw", "x", ""], Cem: ["", "xwk"] };
  const folder = info.outputPath("class");
  const histories = [];
  for (const [name, misses] of Object.entries(pupils)) {
    const pupil = await newProfile();
    await signIn(pupil, pathToFileURL(homework).href, name);
    await expect(pupil.locator(".tries")).toHaveText("Tries left: 8");
    for (const [index, letters] of misses.entries()) await win(pupil, WEEK_3[index], letters);
    histories.push(await download(pupil, "Hand in", folder));
  }
  expect(histories.map((one) => path.basename(one))).toEqual(["Ada.jsonl", "Ben.jsonl", "Cem.jsonl"]);

  // 5. The results
  await drop(page, histories);
  const table = ["Ada 5 5 finished", "Ben 5 3 finished", "Cem 2 1 2 of 5"];
  await expect(page.locator(".pupils tbody tr")).toHaveText(table, { useInnerText: true });
  await expect(page.locator(".chart tr")).toHaveText(["la jirafa 2 of 3", "el pájaro 1 of 2"], { useInnerText: true });
  const printed = hangman(["stats", folder]).split("\n").map((line) => line.replace(/ +/g, " "));
  expect(printed).toEqual(expect.arrayContaining([...table, "la jirafa 3 2", "el pájaro 2 1"]));
  const workbook = await download(page, "Save as a workbook", info.outputPath());
  expect(hangman(["words", workbook, "--column", "1", "--clue-column", "3"])).toMatch(/Ben\t3[^]*la jirafa\t2/);
  await button(page, "Make these words a new list").click();
  await expectRows(page, ["la jirafa|giraffe|Animals|", "el pájaro|bird|Animals|"]);
});

test("a misread is put right, and her mends outlast another reading", async ({ page }) => {
  await open(page, TEACHER);
  await page.getByLabel("Or paste rows here").fill("# week 4\nHund/dog\nKatze/cat\nMaus/mous\nIgel/hedgehog");
  await button(page, "Use these rows").click();
  await type(page, "Or another separator", "/");
  await type(page, "Clue, row 4", "mouse");
  await tick(page, "Play, row 3").uncheck();
  await button(page, "Add a row").click();
  await expect(page.getByLabel("Word, row +")).toBeFocused();
  await type(page, "Word, row +", "Esel");
  await type(page, "Clue, row +", "donkey");
  await choose(page, "Words", "Column 2: dog");
  const heading = "# week 4|||Looks like a heading or a note";
  const rows = [heading, "dog|Hund||", "cat|Katze||Not ticked", "mouse|Maus||", "hedgehog|Igel||", "Esel|donkey||"];
  await expectRows(page, rows);
  await tick(page, "Turn it round").check();
  await expect(page.getByLabel("Word, row 2")).toHaveValue("Hund");
  await type(page, "Word, row 2", "Hündin");
  await tick(page, "Turn it round").uncheck();
  rows[1] = "dog|Hündin||";

  const teachers = path.join(ROOT, "hangman-wordsource/tests/teachers");
  const badFiles = [
    [path.join(teachers, "locked.xlsx"), "locked with a password"],
    [file("photo.png", "\x00\x01\x02\x00".repeat(50)), "cannot be read"],
    [file("empty.txt", ""), "has no words"],
    [file("long.txt", "word\n".repeat(10_001)), "the limit is 10000 rows"],
    [file("large.txt", " ".repeat(5_000_001)), "the limit is 5 MB"],
  ];
  for (const [bad, cause] of badFiles) {
    await pick(page, bad);
    await expect(page.locator(".step-words .errors")).toContainText(cause);
    await expectRows(page, rows);
  }
  await page.reload();
  await button(page, "Show the words").click();
  await expectRows(page, rows);
});

test("sheets, the header and the language are hers to choose", async ({ page }) => {
  await open(page, TEACHER);
  await drop(page, [WORKBOOK]);
  await tick(page, "Animals").uncheck();
  await choose(page, "The next choices are for", "Food");
  await choose(page, "The first row", "Is a word like the rest");
  await choose(page, "Categories", "None");
  await expectRows(page, ["Spanish|English||", "la manzana|apple||", "el queso|cheese||"]);

  await pick(page, file("hebrew.txt", "שלום\nספר\n"));
  await choose(page, "Word language", "English");
  await expect(page.locator(".tally")).toHaveText("0 words will be played. 2 rows are left out.");
  await choose(page, "Word language", "Another language");
  await expectRows(page, ["שלום|||", "ספר|||"]);
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Delete").click();
  await expect(page.getByLabel("Your lists").locator("option")).toHaveText([/week3/]);
});

test("of the longest list, only the rows in view are drawn", async ({ page }) => {
  const word = (index) => `w${[...String(index)].map((digit) => "abcdefghij"[digit]).join("")}`;
  await open(page, TEACHER);
  await pick(page, file("long.txt", Array.from({ length: 10_000 }, (_, index) => word(index)).join("\n")));
  await page.getByLabel("Word, row 1", { exact: true }).fill("first");
  await page.locator(".rows").evaluate((rows) => (rows.scrollTop = rows.scrollHeight));
  await expect(page.getByLabel("Word, row 10000")).toBeInViewport();
  expect(await page.locator(".rows tr").count()).toBeLessThan(50);
  await page.locator(".rows").evaluate((rows) => (rows.scrollTop = 0));
  await expect(page.getByLabel("Word, row 1", { exact: true })).toHaveValue("first");
});

test("a link and its QR code open the lesson, and a cut link says so", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await host(page);
  await open(page, `${HOSTED}#teacher`);
  await pick(page, WORKBOOK);
  const link = await linkOf(page);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await button(page, "QR code").click();
  await expectAccessible(page);
  const picture = await page.locator(".qr svg").screenshot();
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { data: canvas.getImageData(0, 0, image.width, image.height).data, width: image.width, height: image.height };
  }, [...picture]);
  expect(jsQR(data, width, height).data).toBe(link);

  await signIn(page, link, "Ada");
  await expect(page.locator(".clue")).toHaveText("Clue: dog");
  for (const length of [link.length - 12, link.indexOf("=") + 1]) {
    await open(page, link.slice(0, length));
    await expect(page.getByText("This link is incomplete or damaged.")).toBeVisible();
  }
  await expectAccessible(page);
});

test("pupils and lists never mix, a mended list keeps the progress, and words come due", async ({ page }, info) => {
  await page.clock.install({ time: "2027-01-11T15:00:00+01:00" });
  await host(page);
  const links = [];
  for (const words of ["uno\ndos\ntres", "uno\ndos\ntres\ncuatro", "rojo\nverde"]) {
    await open(page, `${HOSTED}#teacher`);
    await pick(page, file("Homework.txt", words));
    await expect(page.locator(".tally")).toContainText(`${words.split("\n").length} words`);
    links.push(await linkOf(page));
  }
  const [first, mended, namesake] = links;
  const progress = page.locator(".caption h2");
  const signOut = () => button(page, "Menu").click().then(() => button(page, "I am someone else").click());
  await signIn(page, first, "Ada");
  await win(page, "uno");
  await signOut();
  await signIn(page, first, "Ben");
  await expect(progress).toHaveText("Lesson: 0 of 3 won.");
  await signOut();
  await signIn(page, mended, " ada ");
  await page.getByRole("button", { name: "Lesson" }).click();
  await expect(progress).toHaveText("Lesson: 1 of 4 won.");
  await open(page, namesake);
  await expect(progress).toHaveText("Lesson: 0 of 2 won.");
  await win(page, "rojo");
  const lines = readFileSync(await download(page, "Hand in", info.outputPath()), "utf8").trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).word)).toEqual(["rojo"]);

  await page.clock.setSystemTime("2027-01-14T15:00:00+01:00");
  await open(page, mended);
  await page.getByRole("button", { name: "Review 1 word is due" }).click();
  await win(page, "uno");
  await expect(page.getByText("Review finished!")).toBeVisible();
});

test("the share sheet gets a history that the command reads", async ({ page }, info) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => (window.shared = [files[0].name, await files[0].text()]);
  });
  await signIn(page, SENT, "Ada");
  await win(page, "el perro");
  await button(page, "Menu").click();
  await button(page, "Send with an app").click();
  const [name, text] = await (await page.waitForFunction(() => window.shared)).jsonValue();
  mkdirSync(info.outputPath("class"));
  writeFileSync(info.outputPath("class", name), text);
  expect(hangman(["stats", info.outputPath("class")])).toMatch(/Ada +1 +1 +1 of 5/);
});

test("users' text stays text", async ({ page, newProfile }, info) => {
  const markup = `</script>"><img src=x onerror=alert(1)>`;
  await open(page, TEACHER);
  await pick(page, file("list.txt", "otter"));
  await type(page, "Clue, row 1", markup);
  await type(page, "Title", `../${markup}`);
  const homework = await download(page, "Save for pupils", info.outputPath());
  expect(path.basename(homework)).toBe("___script____img src=x onerror=alert(1)_.html");

  const pupil = await newProfile();
  await signIn(pupil, pathToFileURL(homework).href, "=1+1<b>&../x");
  await expect(pupil.locator(".clue")).toHaveText(`Clue: ${markup}`);
  await win(pupil, "otter");
  const history = await download(pupil, "Hand in", info.outputPath());
  await page.getByLabel("Results").setInputFiles([history, homework]);
  await expect(page.locator(".pupils tbody th")).toHaveText("=1+1_b_&.._x");
  await expect(page.locator(".report h3")).toHaveText(`../${markup}`);
  await expect(page.locator(".step-results .errors")).toContainText("it is no history");
  const workbook = readFileSync(await download(page, "Save as a workbook", info.outputPath()), "latin1");
  expect(workbook).toContain('<c t="inlineStr"><is><t>=1+1_b_&amp;.._x</t>');
  for (const one of [page, pupil]) await expect(one.locator("img")).toHaveCount(0);
});

test("the teacher's and the pupil's views are accessible", async ({ page }, info) => {
  await page.setViewportSize({ width: 320, height: 568 });
  let homework, history;
  const steps = [
    () => open(page, TEACHER),
    () => pick(page, WORKBOOK).then(() => choose(page, "Teams", "6")),
    async () => (homework = await download(page, "Save for pupils", info.outputPath())),
    () => button(page, "Play on the wall").click(),
    () => button(page, "Finish").click(),
    () => button(page, "Back to the teacher's page").click(),
    () => open(page, pathToFileURL(homework).href),
    () => page.keyboard.type("Ada\n").then(() => win(page, "el perro", "xw")),
    async () => (history = await download(page, "Hand in", info.outputPath())),
    () => open(page, TEACHER).then(() => page.getByLabel("Results").setInputFiles(history)),
  ];
  for (const step of steps) {
    await step();
    await expectAccessible(page);
  }
});

test("what version 1 has stored opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync(path.join(import.meta.dirname, "storage-1.json")));
  await open(page);
  await page.evaluate((stored) => Object.entries(stored).forEach(([key, text]) => localStorage.setItem(key, text)), stored);
  await page.reload();
  await expect(page.locator(".picture .beams").first()).toBeAttached();
  await expect(page.locator(".key.miss")).toHaveText(["q"]);
  await button(page, "Statistics").click();
  await expect(page.locator(".figures dd").first()).toHaveText("1");

  await open(page, TEACHER);
  await button(page, "Show the words").click();
  await expect(page.getByLabel("Clue, row 4")).toHaveValue("a bird");
  await expect(page.locator(".tally")).toHaveText("4 words will be played. 2 rows are left out.");
  await expect(page.getByText("Test answers (hidden, so left out)")).toBeVisible();
  await expect(page.getByLabel("Team 1")).toHaveValue("Owls");

  await open(page, SENT);
  await button(page, "Ada").click();
  await page.getByRole("button", { name: "Lesson 1 of 5" }).click();
  await expect(page.locator(".key.hit")).toHaveText(["a"]);
});
