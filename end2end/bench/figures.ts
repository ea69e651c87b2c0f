// Summaries that the load and play benchmarks share.
import os from "node:os";
import type { Browser } from "@playwright/test";

/** The value that this share of the values is at or below. */
export function quantile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

/** The load average shows whether other work disturbed the run. */
export function describeMachine(browser: Browser): string {
  const processor = `${os.availableParallelism()} × ${os.cpus()[0]?.model ?? "unknown CPU"}`;
  return `Chromium ${browser.version()}, ${processor}, load average ${os.loadavg()[0]?.toFixed(1) ?? "unknown"}`;
}
