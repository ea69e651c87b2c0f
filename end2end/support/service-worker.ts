import type { Page } from "@playwright/test";

/** Waits until a first visit's build is stored and the service worker has taken the page. */
export async function whenStored(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Checks for a deployment, as a browser does now and then, and waits to see what becomes of it. */
export function checkForUpdate(page: Page): Promise<"none" | "activated" | "redundant"> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (!worker) return "none";
    while (worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => {
        worker.addEventListener("statechange", resolve);
      });
    }
    return worker.state;
  });
}

export function cacheNames(page: Page): Promise<string[]> {
  return page.evaluate(() => caches.keys());
}

/** How many builds are stored whole. A build's page is the last thing to be stored. */
export function storedPages(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const pages = (await caches.keys()).map((cacheName) => caches.match("./", { cacheName }));
    return (await Promise.all(pages)).filter(Boolean).length;
  });
}
