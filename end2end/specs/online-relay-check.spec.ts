import { expect, test } from "../support/online-fixtures";
import { RELAY_KINDS } from "../support/real-relay";
import { checkRelay } from "../support/relay-check";

for (const kind of RELAY_KINDS) {
  test(`${kind} passes the relay check`, async ({ startRelay }) => {
    expect(await checkRelay((await startRelay(kind)).url)).toEqual({ authenticated: false });
  });
}

test("the check answers a demand for authentication", async ({ startRelay }) => {
  const relay = await startRelay("nostr-sdk with authentication");
  expect(await checkRelay(relay.url)).toEqual({ authenticated: true });
});

test("the check fails a relay that refuses, forgets or is down", async ({
  mockRelay,
  startRelay,
}) => {
  mockRelay.refusal = "blocked: members only";
  await expect(checkRelay(mockRelay.url)).rejects.toThrow("members only");
  mockRelay.refusal = undefined;
  mockRelay.withheld = [];
  await expect(checkRelay(mockRelay.url)).rejects.toThrow("did not give it back");

  const relay = await startRelay();
  await relay.stop();
  await expect(checkRelay(relay.url)).rejects.toThrow("ECONNREFUSED");
});
