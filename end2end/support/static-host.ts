import { once } from "node:events";
import { readFile, readdir } from "node:fs/promises";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { gzipSync } from "node:zlib";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface HostOptions {
  /** The folder to serve. Defaults to $DIST, then to the repository's `dist/`. */
  root?: string;
  /** Where the folder appears, with a slash at each end. */
  base?: string;
}

export interface StaticHost {
  /** The address of the game. */
  readonly url: string;
  /** Every request answered so far. */
  readonly log: readonly Served[];
  close(): Promise<void>;
}

export interface Served {
  path: string;
  status: number;
  gzippedBytes: number;
}

interface Asset {
  type: string;
  gzipped: Buffer;
}

const NOT_FOUND: Asset = { type: "text/plain", gzipped: gzipSync("Not found") };

/**
 * Serves a build on loopback as a plain static host would. Unlike `trunk serve`, it answers a
 * missing file with 404, so a wrong path cannot hide behind `index.html`.
 */
export async function startHost({
  root = process.env.DIST || path.join(import.meta.dirname, "../../dist"),
  base = "/games/ttt/",
}: HostOptions = {}): Promise<StaticHost> {
  const assets = await readAssets(root, base);
  const log: Served[] = [];

  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const asset = assets.get(pathname.replace(/\/$/, "/index.html")) ?? NOT_FOUND;
    const status = asset === NOT_FOUND ? 404 : 200;
    log.push({ path: pathname, status, gzippedBytes: asset.gzipped.length });
    response.writeHead(status, { "content-type": asset.type, "content-encoding": "gzip" });
    response.end(asset.gzipped);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}${base}`,
    log,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Reads and compresses the build once, keyed by the path that a browser asks for. */
async function readAssets(root: string, base: string): Promise<Map<string, Asset>> {
  if (!existsSync(path.join(root, "index.html"))) {
    throw new Error(`There is no build in ${root}. Run scripts/build, or set DIST.`);
  }
  const assets = new Map<string, Asset>();
  for (const entry of await readdir(root, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = path.join(entry.parentPath, entry.name);
    assets.set(base + path.relative(root, file).replaceAll(path.sep, "/"), {
      type: CONTENT_TYPES[path.extname(file)] ?? "application/octet-stream",
      gzipped: gzipSync(await readFile(file)),
    });
  }
  return assets;
}
