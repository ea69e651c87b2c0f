import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "../support/ports";

export interface Driver {
  readonly url: string;
  /** What the driver and its browser have written to standard error. */
  log(): string;
  stop(): Promise<void>;
}

/** Starts a WebDriver server on loopback, and waits until it answers. */
export async function startDriver(
  program: string,
  args: string[] = [],
  environment: Record<string, string> = {},
): Promise<Driver> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = spawn(program, [`--port=${port}`, ...args], {
    env: { ...process.env, ...environment },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (chunk: Buffer) => (log += chunk.toString()));
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error(`${program} did not start. To install it, run: scripts/test smoke`, { cause });
  });

  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
  };
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
  } catch (cause) {
    await stop();
    throw new Error(`${program} does not answer.\n${log}`, { cause });
  }
  return { url, log: () => log, stop };
}
