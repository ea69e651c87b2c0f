import { defineConfig } from "@playwright/test";
import specs from "../playwright.config";

export default defineConfig(specs, {
  testDir: ".",
  timeout: 480_000,
  workers: 4,
  outputDir: "../test-results",
});
