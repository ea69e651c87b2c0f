import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { type Build, DIST, RELAY_LIST, readBuild } from "./builds";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface HostOptions {
  /** The folder to serve. Defaults to $DIST, then to the repository's `dist/`. */
  root?: string;
  /** Where the folder appears, with a slash at each end. */
  base?: string;
  /** Sent with every answer. */
  headers?: Record<string, string>;
  /** Content types by extension, in place of the right ones. */
  types?: Record<string, string>;
  /** What `relays.json` lists. Without it the file is missing: the shipped one is never served. */
  relays?: string[];
}

export interface StaticHost {
  /** The address of the game. */
  readonly url: string;
  /** Every request answered so far. */
  readonly log: readonly Served[];
  /** Serves these files, and no others, from now on. */
  publish(build: Build): void;
  /** Drops every request from now on. A browser's offline switch may miss a service worker's. */
  unplug(): void;
  plugIn(): void;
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
  root = DIST,
  base = "/games/ttt/",
  headers = {},
  types = {},
  relays,
}: HostOptions = {}): Promise<StaticHost> {
  const assets = new Map<string, Asset>();
  const publish = (build: Build) => {
    assets.clear();
    const files = new Map(build);
    if (relays) files.set(RELAY_LIST, Buffer.from(JSON.stringify({ relays })));
    for (const [name, bytes] of files) {
      const type = { ...CONTENT_TYPES, ...types }[path.extname(name)] ?? "application/octet-stream";
      assets.set(base + name, { type, gzipped: gzipSync(bytes) });
    }
  };
  publish(await readBuild(root));
  let isUnplugged = false;
  const log: Served[] = [];

  const server = createServer((request, response) => {
    if (isUnplugged) {
      response.destroy();
      return;
    }
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const asset = assets.get(pathname.replace(/\/$/, "/index.html")) ?? NOT_FOUND;
    const status = asset === NOT_FOUND ? 404 : 200;
    log.push({ path: pathname, status, gzippedBytes: asset.gzipped.length });
    response.writeHead(status, {
      ...headers,
      "content-type": asset.type,
      "content-encoding": "gzip",
    });
    response.end(asset.gzipped);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}${base}`,
    log,
    publish,
    unplug() {
      isUnplugged = true;
    },
    plugIn() {
      isUnplugged = false;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
