// A later deployment for the update specs, made without compiling the game a second time.
import { createHash } from "node:crypto";
import { type Build, fileOf } from "./builds";

/** A custom section named "next". It changes a program's bytes, and not what it does. */
const SECTION = Buffer.from("\x00\x05\x04next", "latin1");

/**
 * The build as it would be had each of its programs changed: with new hashes, new names for their
 * folders, and a new id. The tests of `src/site` hold that a real change renames the same things.
 */
export function nextBuild(build: Build): Build {
  const { id } = JSON.parse(fileOf(build, /^build\.json$/).bytes.toString()) as { id: string };
  const changes = new Map([[id, hash(id, "hex").slice(0, id.length)]]);
  const programs = [...build].filter(([name]) => name.endsWith(".wasm"));
  for (const [name, bytes] of programs) {
    const [folder = ""] = name.split("/");
    changes.set(folder, folder.replace(/\w+$/, hash(folder, "hex").slice(0, 12)));
    changes.set(hash(bytes, "base64"), hash(Buffer.concat([bytes, SECTION]), "base64"));
  }
  const changed = (text: string) =>
    [...changes].reduce((result, [before, after]) => result.replaceAll(before, after), text);

  const next: Build = new Map();
  for (const [name, bytes] of build) {
    if (name.endsWith(".wasm")) {
      next.set(changed(name), Buffer.concat([bytes, SECTION]));
    } else if (["index.html", "sw.js", "build.json"].includes(name)) {
      next.set(name, Buffer.from(changed(bytes.toString())));
    } else if (!name.endsWith(".br")) {
      next.set(changed(name), bytes);
    }
  }
  return next;
}

function hash(data: string | Buffer, encoding: "hex" | "base64"): string {
  return createHash("sha256").update(data).digest(encoding);
}
