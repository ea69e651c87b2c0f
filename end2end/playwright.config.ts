import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/chromium";
import { DESKTOP } from "./support/screens";

export default defineConfig({
  testDir: "specs",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time has found a fault.
  retries: 0,
  workers: 2,
  // These only end a hang. No test asserts speed, so a busy machine fails nothing.
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(process.env.CHROMIUM_SHELL),
    viewport: DESKTOP,
    // It would answer requests that a test means to hold, break or count. Its own specs allow it.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
