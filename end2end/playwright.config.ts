import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/chromium";
import { DESKTOP } from "./support/screens";

const chromium = chromiumOptions(process.env.CHROMIUM_SHELL);
// Emulating a graphics card costs a tenth of the run, and the game draws nothing that needs one.
const NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"];

export default defineConfig({
  testDir: "specs",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time has found a fault.
  retries: 0,
  // More than the cores, since many specs spend their time waiting on a relay or a timer.
  workers: 3,
  // These only end a hang. No test asserts speed, so a busy machine fails nothing.
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: { ...chromium, args: [...(chromium.args ?? []), ...NO_GPU] },
    viewport: DESKTOP,
    // Drawing and awaiting animations is another tenth. The specs that are about them switch them on.
    reducedMotion: "reduce",
    // It would answer requests that a test means to hold, break or count. Its own specs allow it.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
