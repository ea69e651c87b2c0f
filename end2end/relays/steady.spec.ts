import { setTimeout as sleep } from "node:timers/promises";
import { ADA, GRACE, expect, test } from "../support/online-fixtures";
import { playInTurns } from "../support/online-page";
import { RELAY_KINDS } from "../support/real-relay";

const IDLE_MS = 5 * 60_000;

for (const kind of [...RELAY_KINDS, "nostr-sdk with authentication", "nostr-rs-relay"] as const) {
  test(`an idle room holds one connection to ${kind}, and then plays on`, async ({
    startRelay,
    siteWith,
    openDevice,
  }) => {
    const ada = await openDevice(await siteWith(await startRelay(kind)), ADA);
    let sockets = 0;
    ada.page.on("websocket", () => sockets++);
    const grace = await openDevice(await ada.invite(), GRACE);
    await playInTurns(ada, grace, "a1 a2");

    await sleep(IDLE_MS);
    await playInTurns(ada, grace, "b1 b2 c1");
    await grace.expectScore(1, 0, 0);
    expect(sockets).toBe(1);
  });
}
