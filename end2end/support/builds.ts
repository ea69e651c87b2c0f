import { existsSync } from "node:fs";
import { readFile, readdir } from "node:fs/promises";
import path from "node:path";

const REPOSITORY = path.join(import.meta.dirname, "../..");

/** The release build under test. */
export const DIST = process.env.DIST || path.join(REPOSITORY, "dist");

export const RELAY_LIST = "relays.json";

/** Each file's bytes, by its path with forward slashes. */
export type Build = Map<string, Buffer>;

const builds = new Map<string, Promise<Build>>();

/** The map is the caller's to change. The bytes are shared, so that hosts compress them once. */
export async function readBuild(root = DIST): Promise<Build> {
  const build = builds.get(root) ?? readFiles(root);
  builds.set(root, build);
  return new Map(await build);
}

async function readFiles(root: string): Promise<Build> {
  if (!existsSync(path.join(root, "index.html"))) {
    throw new Error(`There is no build in ${root}. Run scripts/build, or set DIST.`);
  }
  const build: Build = new Map();
  for (const entry of await readdir(root, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = path.join(entry.parentPath, entry.name);
    build.set(path.relative(root, file).replaceAll(path.sep, "/"), await readFile(file));
  }
  // The shipped list names public relays, which no test may contact.
  build.delete(RELAY_LIST);
  return build;
}

export function fileOf(build: Build, pattern: RegExp): { name: string; bytes: Buffer } {
  for (const [name, bytes] of build) if (pattern.test(name)) return { name, bytes };
  throw new Error(`No file of the build matches ${pattern.source}`);
}

export function without(build: Build, pattern: RegExp): Build {
  const rest = new Map(build);
  rest.delete(fileOf(build, pattern).name);
  return rest;
}

export const APP_WASM = /^app-\w+\/app_bg\.wasm$/;
export const DEFERRED_WASM = /\/split_deferred\.wasm$/;
export const NET = /\/ultimate\.net$/;
export const ENGINE_WASM = /\/engine_bg\.wasm$/;
