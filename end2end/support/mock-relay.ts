import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { NostrEvent } from "nostr-tools/pure";
import { type WebSocket, WebSocketServer } from "ws";

type Request = ["REQ", string] | ["EVENT" | "AUTH", NostrEvent] | ["CLOSE", string];

/** A relay for one room that misbehaves on demand, in ways that the real ones will not. */
export class MockRelay {
  /** Every frame that clients have sent. */
  readonly heard: string[] = [];
  /** While set, every event is refused for this reason. */
  refusal?: string;
  /** While set, events are acknowledged and put here, and reach nobody. */
  withheld?: NostrEvent[];

  private readonly stored: NostrEvent[] = [];
  private readonly subscriptions = new Map<WebSocket, string>();

  private constructor(private readonly server: WebSocketServer) {
    server.on("connection", (socket) => {
      socket.on("message", (data: Buffer) => {
        this.answer(socket, data.toString());
      });
      socket.on("close", () => this.subscriptions.delete(socket));
    });
  }

  static async start(): Promise<MockRelay> {
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(server, "listening");
    return new MockRelay(server);
  }

  get url(): string {
    return `ws://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Every event passed on so far, oldest first. */
  published(): NostrEvent[] {
    return [...this.stored];
  }

  /** Sends a frame to every subscriber, exactly as given. */
  sendRaw(frame: string | Buffer): void {
    for (const socket of this.subscriptions.keys()) socket.send(frame);
  }

  /** Sends an event to every subscriber, in a frame that spaces fill to `bytes`. */
  sendEvent(event: unknown, bytes = 0): void {
    for (const [socket, id] of this.subscriptions) {
      socket.send(JSON.stringify(["EVENT", id, event]).padEnd(bytes));
    }
  }

  /** Frames are read in order, so once a challenge is answered all before it have been read. */
  async whenRead(): Promise<void> {
    const answers = [...this.subscriptions.keys()].map(async (socket) => {
      socket.send(JSON.stringify(["AUTH", "challenge"]));
      await new Promise<void>((resolve) => {
        socket.on("message", (data: Buffer) => {
          if (data.toString().startsWith('["AUTH"')) resolve();
        });
      });
    });
    await Promise.all(answers);
  }

  async stop(): Promise<void> {
    for (const socket of this.server.clients) socket.terminate();
    this.server.close();
    await once(this.server, "close");
  }

  private answer(socket: WebSocket, frame: string): void {
    this.heard.push(frame);
    const reply = (...parts: unknown[]) => {
      socket.send(JSON.stringify(parts));
    };
    const [type, subject] = JSON.parse(frame) as Request;
    if (type === "REQ") {
      this.subscriptions.set(socket, subject);
      for (const event of this.stored) reply("EVENT", subject, event);
      reply("EOSE", subject);
    } else if (type === "EVENT") {
      reply("OK", subject.id, !this.refusal, this.refusal ?? "");
      if (this.refusal) return;
      (this.withheld ?? this.stored).push(subject);
      if (!this.withheld) this.sendEvent(subject);
    }
  }
}
