import { spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "@playwright/test";

for (const [version, isAccepted] of [
  ["wasm-opt version 108", false],
  ["wasm-opt version 121 (version_121)", true],
] as const) {
  test(`the build ${isAccepted ? "takes" : "refuses"} ${version}`, async () => {
    const folder = test.info().outputPath();
    await writeFile(path.join(folder, "wasm-opt"), `#!/bin/sh\necho "${version}"`, { mode: 0o755 });
    // With an empty cache and no way to install, only that one can be used.
    const script = "source scripts/lib/setup.sh; conda_install() { false; }; need_wasm_opt";
    const { status, stderr } = spawnSync("bash", ["-c", script], {
      cwd: path.join(import.meta.dirname, "../.."),
      env: { PATH: `${folder}:${process.env.PATH ?? ""}`, XDG_CACHE_HOME: folder },
      encoding: "utf8",
    });
    expect([status === 0, stderr.includes("121 or newer")]).toEqual([isAccepted, !isAccepted]);
  });
}
