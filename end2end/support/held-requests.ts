import type { BrowserContext, Page } from "@playwright/test";

/** Holds back the requests for `url`, until the function that it gives is called. */
export async function holdBack(
  client: BrowserContext | Page,
  url: string | RegExp,
): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await client.route(url, (route) => released.then(() => route.continue()));
  return release;
}
