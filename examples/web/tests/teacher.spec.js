// The teacher's page in a real browser. What lists and results do is tested in the model.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { HOSTED, PAGE, ROOT, WEEK_3, WORKBOOK, addList, choose, copy, download, file, hangman, host, open, press, resultsOfYear, setHomework, signIn, textInZip, win } from "./common.js";
import { expect, test } from "./fixtures.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const cell = (page, label) => page.getByLabel(label, { exact: true });

async function drop(page, paths) {
  const files = paths.map((one) => [path.basename(one), [...readFileSync(one)]]);
  const dataTransfer = await page.evaluateHandle((files) => {
    const data = new DataTransfer();
    files.forEach(([name, bytes]) => data.items.add(new File([new Uint8Array(bytes)], name)));
    return data;
  }, files);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}

async function scanQrCode(page) {
  const picture = await page.locator(".qr:visible").screenshot();
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { data: canvas.getImageData(0, 0, image.width, image.height).data, width: image.width, height: image.height };
  }, [...picture]);
  return jsQR(data, width, height).data;
}

test("from a link through a pasted chat to a workbook, and the command agrees", async ({ page, newProfile }, info) => {
  await addList(page);
  await setHomework(page);
  await page.getByLabel("Address of this page").fill(HOSTED);
  const link = await copy(page, "Copy link");
  await press(page, "QR code");
  expect(await scanQrCode(page)).toBe(link);

  // The misses of each word that a pupil plays.
  const pupils = { Ada: ["", "", "", "", ""], Ben: ["", "xw", "xw", "x", ""], Cem: ["", "xwk"] };
  const [folder, files] = [info.outputPath("class"), []];
  let chat = "";
  for (const [name, misses] of Object.entries(pupils)) {
    const pupil = await newProfile(PHONE);
    await host(pupil);
    await signIn(pupil, `${link}&fbclid=x`, name);
    for (const [index, letters] of misses.entries()) await win(pupil, WEEK_3[index], letters);
    if (misses.length < WEEK_3.length) await press(pupil, "Hand in");
    chat += `[18:02] ${name}: done!\n${await copy(pupil, "Copy my results")}\n`;
    files.push(await download(pupil, "Save a file", folder));
  }

  await press(page, "Markbook");
  await page.getByLabel("Paste results").fill(chat);
  await press(page, "Add results");
  await drop(page, files);
  await page.reload();
  const rows = page.locator(".marks tbody tr");
  await expect(rows).toHaveText(["Ada 100% 5 of 5", "Ben 60% 3 of 5", "Cem 20% 1 of 5, unfinished"], { useInnerText: true });
  expect(hangman(["stats", folder])).toMatch(/Ada +100% \(5 of 5, practice\)\nBen +60% \(3 of 5, practice\)\nCem +20% \(1 of 5, practice, unfinished\)/);
  const workbook = await download(page, "Save as a workbook", info.outputPath());
  const read = hangman(["words", workbook, "--column", "2", "--clue-column", "3"]);
  expect(read).toMatch(/Ada\t100.*\nBen\t60.*\nCem\t20/);

  await page.getByRole("link", { name: "60%" }).click();
  await expect(page.locator("main tbody th")).toHaveText(["el pájaro", "la jirafa"]);
});

test("text that still has the cursor survives a reload, and a second tab follows", async ({ page, context }) => {
  await open(page, `${PAGE}#teacher`);
  await drop(page, [WORKBOOK]);
  await press(page, "Use these words");
  const other = await context.newPage();
  await open(other, page.url());
  await press(page, "Add a row");
  await page.keyboard.type("el gato");
  await page.keyboard.press("Tab");
  await page.keyboard.type("cat");
  await expect(cell(other, "Clue, row 6")).toHaveValue("cat");
  await cell(other, "Title").fill("Week 3");
  await expect(cell(page, "Title")).toHaveValue("Week 3");
  await page.keyboard.press("Home");
  await page.keyboard.type("a ");
  await page.reload();
  await expect(cell(page, "Clue, row 6")).toHaveValue("a cat");
});

test("pasted cells fill the table, and Enter moves down", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await host(page);
  await addList(page, file("a.txt", "otter"), HOSTED);
  await page.evaluate(() => navigator.clipboard.writeText("cat\tpurrs\ndog\tbarks\n"));
  await cell(page, "Word, row 1").press("Control+v");
  await expect(cell(page, "Clue, row 2")).toHaveValue("barks");
  await cell(page, "Clue, row 1").press("Enter");
  await expect(cell(page, "Clue, row 2")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(cell(page, "Word, row 3")).toBeFocused();
});

test("a list of ten words fits a laptop's screen", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  await addList(page, file("ten.txt", "one two three four five six seven eight nine ten".replaceAll(" ", "\n")));
  expect(await page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
});

test("of the longest list, only the rows in view are drawn", async ({ page }) => {
  const word = (index) => `w${[...String(index)].map((digit) => "abcdefghij"[digit]).join("")}`;
  await addList(page, file("long.txt", Array.from({ length: 10_000 }, (_, index) => word(index)).join("\n")));
  await cell(page, "Word, row 1").fill("first");
  await page.reload();
  await page.locator(".rows").evaluate((rows) => (rows.scrollTop = rows.scrollHeight));
  await expect(cell(page, "Word, row 10000")).toBeInViewport();
  expect(await page.locator(".rows tr").count()).toBeLessThan(50);
  await page.locator(".rows").evaluate((rows) => (rows.scrollTop = 0));
  await expect(cell(page, "Word, row 1")).toHaveValue("first");
});

test("a backup carries her lists to another browser", async ({ page, newProfile }, info) => {
  await addList(page);
  await press(page, "Your lists");
  const backup = await download(page, "Back up", info.outputPath());
  const other = await newProfile();
  await open(other, `${PAGE}#teacher`);
  await other.getByLabel("Restore").setInputFiles(backup);
  await press(other, "Restore these");
  await choose(other, "week3");
  await expect(cell(other, "Word, row 5")).toHaveValue("el queso");
});

test("a saved page opens into its homework, and users' text stays text", async ({ page, newProfile }, info) => {
  const markup = `</script>"><img src=x onerror=alert(1)>`;
  await addList(page, file("list.txt", "otter\nsecret"));
  await cell(page, "Clue, row 1").fill(markup);
  await cell(page, "Play, row 2").uncheck();
  await cell(page, "Title").fill(`../${markup}`);
  await setHomework(page);
  const homework = await download(page, "Save for pupils", info.outputPath());
  expect(path.basename(homework)).toBe("___script____img src=x onerror=alert(1)_.html");

  const pupil = await newProfile();
  await signIn(pupil, pathToFileURL(homework).href, "=1+1<b>");
  await expect(pupil.locator(".clue")).toHaveText(markup);
  await win(pupil, "otter");
  await press(page, "Markbook");
  await cell(page, "Results").setInputFiles([await download(pupil, "Save a file", info.outputPath()), homework]);
  await expect(page.locator(".marks th a")).toHaveText([`../${markup}`, "=1+1<b>"]);
  await expect(page.getByRole("alert")).toContainText(".html was skipped: it contains no results.");
  for (const one of [page, pupil]) await expect(one.locator("img")).toHaveCount(0);
});

test("a large markbook is printed as tables that each fit a sheet", async ({ page }) => {
  await open(page, `${PAGE}#markbook`);
  await page.locator("input[type=file]").setInputFiles(file("results.txt", resultsOfYear(35, 12).join("")));
  await expect(page.locator(".scroller td a")).toHaveCount(35 * 12);
  await page.pdf();
  await expect(page.locator(".printed thead")).toHaveCount(4);
  const cells = (part) => page.locator(`${part} td a`).evaluateAll((links) => links.map((link) => link.outerHTML).sort());
  expect(await cells(".printed")).toEqual(await cells(".scroller"));
});

test("the docs folder leads to the game when it is hosted", async ({ page }) => {
  const serve = (route) => {
    const name = new URL(route.request().url()).pathname.replace(/\/$/, "/index.html");
    return route.fulfill({ path: path.join(ROOT, "docs", name) });
  };
  await page.route("https://school.test/**", serve);
  await page.goto("https://school.test/#teacher");
  await expect(page.getByLabel("Word list")).toBeVisible();
});

test("a pupil does half of a package in one profile and the rest in another", async ({ page, newProfile }, info) => {
  await addList(page);
  await setHomework(page);
  const lesson = textInZip(await download(page, "Save as SCORM package", info.outputPath()), "index.html");
  const runtime = readFileSync(path.join(import.meta.dirname, "../node_modules/scorm-again/dist/scorm12.js"), "utf8");
  let stored = { core: { student_id: "7", student_name: "Öz, Ada" } };

  // The platform's page holds the API, and shows the package two frames down.
  async function launch() {
    const platform = await newProfile();
    await platform.exposeFunction("store", (cmi) => (stored = cmi));
    const script = `
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify({ cmi: stored })});
      const setValue = API.LMSSetValue.bind(API);
      API.LMSSetValue = (element, value) => (value.length > 4096 ? "false" : setValue(element, value));
      API.on("LMSCommit", () => store(API.renderCMIToJSONObject().cmi));`;
    const frame = (source) => `<iframe src="${source}" style="width:95vw;height:95vh"></iframe>`;
    const pages = { player: `<script>${runtime}</script><script>${script}</script>${frame("frame")}`, frame: frame("lesson"), lesson };
    await platform.route("https://platform.test/*", (route) => {
      const body = pages[path.basename(route.request().url())];
      return route.fulfill({ body, contentType: "text/html; charset=utf-8" });
    });
    await platform.goto("https://platform.test/player");
    const inner = platform.frameLocator("iframe").frameLocator("iframe");
    await choose(inner, "Lesson");
    return { platform, inner };
  }
  const mark = () => [stored.core.lesson_status, stored.core.score.raw, stored.core.exit];

  const first = await launch();
  await expect(first.inner.locator("header h1")).toHaveText("Ada Öz · week3");
  await win(first.inner, WEEK_3[0]);
  await win(first.inner, WEEK_3[1], "xw");
  await press(first.inner, "a");
  await expect(first.inner.locator(".key.hit")).toHaveText(["a"]);
  await first.platform.locator("iframe").evaluate((frame) => (frame.src = "about:blank"));
  await expect.poll(() => first.platform.evaluate(() => window.API.isTerminated())).toBe(true);
  await expect.poll(mark).toEqual(["incomplete", "20", "suspend"]);

  const second = await launch();
  await expect(second.inner.locator(".key.hit")).toHaveText(["a"]);
  for (const word of WEEK_3.slice(2)) await win(second.inner, word);
  await expect.poll(mark).toEqual(["completed", "80", "suspend"]);
  await expect(second.inner.getByRole("alert")).toBeEmpty();
});

test("on a phone, a package shows its keys, and work that is done offline reaches the platform later", async ({ page, newProfile }, info) => {
  await addList(page);
  await setHomework(page);
  const lesson = textInZip(await download(page, "Save as SCORM package", info.outputPath()), "index.html");
  const stored = { "cmi.core.student_id": "7", "cmi.core.student_name": "Öz, Ada" };

  // Like Moodle's, this API sends only what has changed, and reports success even offline.
  const player = () => `<meta name="viewport" content="width=device-width"><script>
    const values = ${JSON.stringify(stored)};
    let sent = { ...values };
    const commit = () => {
      if (navigator.onLine) store(Object.entries(values).filter(([name, value]) => sent[name] !== value));
      sent = { ...values };
      return "true";
    };
    window.API = {
      LMSInitialize: () => "true", LMSCommit: commit, LMSFinish: commit,
      LMSGetValue: (name) => values[name] ?? "", LMSSetValue: (name, value) => ((values[name] = value), "true"),
    };
  </script><body style="margin:0 12px"><div style="height:220px"></div><iframe src="lesson" style="width:100%;height:680px;border:0"></iframe>`;
  const phone = await newProfile({ ...PHONE, offline: false });
  await phone.exposeFunction("store", (changed) => Object.assign(stored, Object.fromEntries(changed)));
  await phone.route("https://platform.test/*", (route) => {
    const body = route.request().url().endsWith("lesson") ? lesson : player();
    return route.fulfill({ body, contentType: "text/html; charset=utf-8" });
  });
  const mark = () => [stored["cmi.core.lesson_status"], stored["cmi.core.score.raw"]];

  await phone.goto("https://platform.test/player");
  const inner = phone.frameLocator("iframe");
  await choose(inner, "Lesson");
  for (const part of [".clue", ".actions"]) await expect(inner.locator(part)).toBeInViewport({ ratio: 0.99 });
  await win(inner, WEEK_3[0], "xw");
  await phone.context().setOffline(true);
  for (const word of WEEK_3.slice(1)) await win(inner, word);
  await expect(inner.getByRole("alert")).toContainText("has not reached");
  await phone.goto("about:blank");
  expect(mark()).toEqual(["incomplete", "0"]);

  await phone.context().setOffline(false);
  await phone.goto("https://platform.test/player");
  await expect.poll(mark).toEqual(["completed", "80"]);
});
