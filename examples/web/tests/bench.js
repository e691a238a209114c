// How long the page takes from the start of loading until it shows its keys.
import { chromium } from "@playwright/test";
import { PAGE, launchOptions } from "./common.js";

const RUNS = 11;
const browser = await chromium.launch(launchOptions);
for (const rate of [1, 4]) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ offline: true });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    await page.addInitScript(() => {
      window.playable = new Promise((resolve) => {
        const look = () => (document.querySelector(".key") ? resolve(performance.now()) : requestAnimationFrame(look));
        look();
      });
    });
    await page.goto(PAGE);
    times.push(Math.round(await page.evaluate(() => window.playable)));
    await page.close();
  }
  times.sort((a, b) => a - b);
  console.log(`CPU slowed ${rate} times: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms`);
}
await browser.close();
