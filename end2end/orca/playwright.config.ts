import { defineConfig } from "@playwright/test";

// Orca allows one instance a user. The times only end a hang.
export default defineConfig({
  testDir: ".",
  outputDir: "../test-results/orca",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
});
