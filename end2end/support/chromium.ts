import { existsSync } from "node:fs";
import path from "node:path";
import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Starts the machine's own Chromium, able to reach nothing but loopback. */
export function chromiumOptions(program = process.env.CHROMIUM): LaunchOptions {
  return {
    executablePath: program || findOnPath(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"],
  };
}

function findOnPath(): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = candidates.find((file) => existsSync(file));
  if (!found) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}
