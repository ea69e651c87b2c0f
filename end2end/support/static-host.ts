import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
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
  /** Brotli uses the build's own `.br` files where it has them. */
  encoding?: "gzip" | "br";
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
  /** Accepts requests from now on, and answers none. */
  stall(): void;
  /** Answers every request for the site with this status, and a page that says "Back soon". */
  answerAll(status: number, headers: Record<string, string>): void;
  /** Ends `unplug`, `stall` or `answerAll`. */
  plugIn(): void;
  /** Answers the next request for a matching path with 503. */
  failOnce(pattern: RegExp): void;
  close(): Promise<void>;
}

export interface Served {
  path: string;
  status: number;
  encodedBytes: number;
}

interface Asset {
  type: string;
  encoded: Buffer;
}

const gzipped = new WeakMap<Buffer, Buffer>();

/** Most hosts serve the very same files, and compressing them is most of starting one. */
function gzipOnce(bytes: Buffer): Buffer {
  const encoded = gzipped.get(bytes) ?? gzipSync(bytes);
  gzipped.set(bytes, encoded);
  return encoded;
}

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
  encoding = "gzip",
}: HostOptions = {}): Promise<StaticHost> {
  const encode = encoding === "br" ? brotliCompressSync : gzipOnce;
  const notFound: Asset = { type: "text/plain", encoded: encode(Buffer.from("Not found")) };
  const assets = new Map<string, Asset>();
  const publish = (build: Build) => {
    assets.clear();
    const files = new Map(build);
    if (relays) files.set(RELAY_LIST, Buffer.from(JSON.stringify({ relays })));
    for (const [name, bytes] of files) {
      if (name.endsWith(".br")) continue;
      const type = { ...CONTENT_TYPES, ...types }[path.extname(name)] ?? "application/octet-stream";
      const copy = encoding === "br" ? files.get(`${name}.br`) : undefined;
      assets.set(base + name, { type, encoded: copy ?? encode(bytes) });
    }
  };
  publish(await readBuild(root));
  let state: "up" | "unplugged" | "stalled" = "up";
  let failing: RegExp | undefined;
  let answer: { status: number; headers: Record<string, string> } | undefined;
  const log: Served[] = [];

  const server = createServer((request, response) => {
    if (state === "unplugged") response.destroy();
    if (state !== "up") return;
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    if (answer) {
      const { status, headers } = pathname.startsWith(base) ? answer : { status: 200, headers: {} };
      response.writeHead(status, { "content-type": "text/html", ...headers }).end("Back soon");
      return;
    }
    if (failing?.test(pathname)) {
      failing = undefined;
      response.writeHead(503).end();
      return;
    }
    // As on several hosts, a folder is served with or without its slash, and never redirected.
    const index = pathname.replace(/\/?$/, "/index.html");
    const asset = assets.get(pathname) ?? assets.get(index) ?? notFound;
    const status = asset === notFound ? 404 : 200;
    log.push({ path: pathname, status, encodedBytes: asset.encoded.length });
    response.writeHead(status, {
      ...headers,
      "content-type": asset.type,
      "content-encoding": encoding,
    });
    response.end(asset.encoded);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}${base}`,
    log,
    publish,
    unplug() {
      state = "unplugged";
    },
    stall() {
      state = "stalled";
    },
    failOnce(pattern) {
      failing = pattern;
    },
    answerAll(status, headers) {
      answer = { status, headers };
    },
    plugIn() {
      state = "up";
      answer = undefined;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
