import { defineConfig } from "@playwright/test";
import specs from "../playwright.config";

export default defineConfig(specs, { testDir: ".", outputDir: "../test-results" });
