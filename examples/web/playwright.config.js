import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/common.js";

export default defineConfig({
  testDir: "tests",
  timeout: 120_000,
  workers: 2,
  reporter: "dot",
  use: { launchOptions, offline: true, locale: "en-US", timezoneId: "Europe/Berlin", actionTimeout: 20_000 },
  expect: { timeout: 20_000 },
});
