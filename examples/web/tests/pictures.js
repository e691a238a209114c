// Makes the manual's pictures of the page.
import path from "node:path";
import { chromium } from "@playwright/test";
import { PAGE, ROOT, launchOptions, open } from "./common.js";

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: "en-US", reducedMotion: "reduce", viewport: { width: 880, height: 520 } });
const save = (name, part = page) => part.screenshot({ path: path.join(ROOT, `docs/pictures/${name}.png`) });

await open(page, `${PAGE}#seed=7`);
await page.keyboard.type("?eoin");
await save("round");

await browser.close();
