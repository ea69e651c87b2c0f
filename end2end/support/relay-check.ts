import { on, once } from "node:events";
import { makeAuthEvent } from "nostr-tools/nip42";
import { type NostrEvent, finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { WebSocket } from "ws";
import { SNAPSHOT_KIND, sampleEvent } from "./sample-event";

const PATIENCE_MS = 20_000;

/**
 * Publishes a snapshot-like event under a fresh key, then reads it back on a second connection,
 * as a guest would. Throws with the relay's own reason if either fails.
 */
export async function checkRelay(url: string): Promise<{ authenticated: boolean }> {
  const key = generateSecretKey();
  const event = sampleEvent(key);

  const toWrite = await ask(url, key, ["EVENT", event], ([type, id, isStored, reason]) => {
    if (type !== "OK" || id !== event.id || wantsAuth(reason)) return false;
    if (isStored === true || String(reason).startsWith("duplicate")) return true;
    throw new Error(`it refused the event: ${JSON.stringify(reason)}`);
  });

  const filter = { kinds: [SNAPSHOT_KIND], authors: [event.pubkey] };
  const toRead = await ask(url, key, ["REQ", "check", filter], ([type, , body]) => {
    if (type === "EOSE") throw new Error("it accepted the event, but did not give it back");
    if (type === "CLOSED" && !wantsAuth(body)) {
      throw new Error(`it refused the subscription: ${JSON.stringify(body)}`);
    }
    return type === "EVENT" && (body as NostrEvent | null)?.content === event.content;
  });
  return { authenticated: toWrite || toRead };
}

/** Sends a request and reads until `isAnswer`. Says whether it had to authenticate on the way. */
async function ask(
  url: string,
  key: Uint8Array,
  request: unknown[],
  isAnswer: (frame: unknown[]) => boolean,
): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const socket = new WebSocket(url);
  // Ending a socket that is still connecting raises one more error, after the one that matters.
  socket.on("error", () => undefined);
  const messages = on(socket, "message", { signal, close: ["close"] });
  let auth: NostrEvent | undefined;
  try {
    await once(socket, "open", { signal });
    socket.send(JSON.stringify(request));
    for await (const [data] of messages) {
      const frame = JSON.parse(String(data)) as unknown[];
      const [type, subject, isAccepted, reason] = frame;
      if (type === "AUTH") {
        auth = finalizeEvent(makeAuthEvent(url, String(subject)), key);
        socket.send(JSON.stringify(["AUTH", auth]));
        // Not every relay acknowledges the answer, so ask again both now and if it does.
        socket.send(JSON.stringify(request));
      } else if (type === "OK" && subject === auth?.id) {
        if (!isAccepted) throw new Error(`it refused a new key: ${JSON.stringify(reason)}`);
        socket.send(JSON.stringify(request));
      } else if (isAnswer(frame)) {
        return auth !== undefined;
      }
    }
    throw new Error("it closed the connection");
  } catch (error) {
    throw signal.aborted ? new Error(`it gave no answer in ${PATIENCE_MS / 1000} s`) : error;
  } finally {
    socket.terminate();
  }
}

function wantsAuth(reason: unknown): boolean {
  return String(reason).startsWith("auth-required");
}
