// The least that a relay allows: one page sends an event that is already signed, another hears it.
import type { Browser, JSHandle } from "@playwright/test";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { SNAPSHOT_KIND, nowInSeconds, sampleEvent } from "../support/sample-event";

/** `pageUrl` is any page on loopback that runs nothing. Each call of the result times one event. */
export async function openBareLine(
  browser: Browser,
  pageUrl: string,
  relayUrl: string,
): Promise<() => Promise<number>> {
  const key = generateSecretKey();
  const filter = { kinds: [SNAPSHOT_KIND], authors: [getPublicKey(key)] };
  const sender = await subscribe(browser, pageUrl, relayUrl, filter);
  const receiver = await subscribe(browser, pageUrl, relayUrl, filter);
  let stamp = nowInSeconds();

  return async () => {
    const event = sampleEvent(key, ++stamp);
    // The promise is wrapped, so that it is not awaited before the event is sent.
    const watcher = await receiver.evaluateHandle((socket, id) => {
      const heard = new Promise<number>((resolve) => {
        socket.onmessage = ({ data }: MessageEvent<string>) => {
          if (data.includes(id)) resolve(performance.timeOrigin + performance.now());
        };
      });
      return { heard };
    }, event.id);
    const sent = await sender.evaluate(
      (socket, frame) => {
        const now = performance.timeOrigin + performance.now();
        socket.send(frame);
        return now;
      },
      JSON.stringify(["EVENT", event]),
    );
    return (await watcher.evaluate(({ heard }) => heard)) - sent;
  };
}

async function subscribe(
  browser: Browser,
  pageUrl: string,
  relayUrl: string,
  filter: object,
): Promise<JSHandle<WebSocket>> {
  const page = await browser.newPage();
  await page.goto(pageUrl);
  return page.evaluateHandle(
    ({ url, request }) =>
      new Promise<WebSocket>((resolve, reject) => {
        const socket = new WebSocket(url);
        socket.onerror = reject;
        socket.onopen = () => {
          socket.send(request);
        };
        socket.onmessage = () => {
          resolve(socket);
        };
      }),
    { url: relayUrl, request: JSON.stringify(["REQ", "bare", filter]) },
  );
}
