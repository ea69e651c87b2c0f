import { defineConfig } from "@playwright/test";

// Playwright is only the test runner here. It can't drive a stock Firefox or WebKit; WebDriver can.
export default defineConfig({
  outputDir: "../test-results/smoke",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  // These only end a hang, so a busy machine fails nothing.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
});
