// As much of https://www.w3.org/TR/webdriver2/ as the smoke test needs.

const ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";

// WebKit's driver never answers if its browser dies while starting.
const PATIENCE_MS = 120_000;

type Method = "GET" | "POST" | "DELETE";

async function send<T>(method: Method, url: string, body?: object): Promise<T> {
  const headers = { "content-type": "application/json" };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const request = { method, headers, signal, body: body && JSON.stringify(body) };
  const response = await fetch(url, request).catch((cause: unknown) => {
    throw new Error(`${method} ${url} got no answer. The browser may have crashed.`, { cause });
  });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${method} ${url} failed: ${JSON.stringify(value)}`);
  return value;
}

/** One browser window. Elements are named by XPath, which unlike CSS can match their text. */
export class Browser {
  private constructor(private readonly url: string) {}

  static async open(driverUrl: string, capabilities: object = {}): Promise<Browser> {
    const { sessionId } = await send<{ sessionId: string }>("POST", `${driverUrl}/session`, {
      // The implicit timeout makes a search wait for its element to appear.
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 30_000 } } },
    });
    return new Browser(`${driverUrl}/session/${sessionId}`);
  }

  async visit(url: string): Promise<void> {
    await send("POST", `${this.url}/url`, { url });
  }

  address(): Promise<string> {
    return send("GET", `${this.url}/url`);
  }

  async reload(): Promise<void> {
    await send("POST", `${this.url}/refresh`, {});
  }

  async click(xpath: string): Promise<void> {
    await send("POST", `${await this.find(xpath)}/click`, {});
  }

  /** Waits until something matches, and fails if nothing does. */
  async waitFor(xpath: string): Promise<void> {
    await this.find(xpath);
  }

  /** An element's rendered text. WebKit's own text command returns nothing for the status line. */
  async text(xpath: string): Promise<string> {
    return send("GET", `${await this.find(xpath)}/property/innerText`);
  }

  /** A PNG of the viewport. */
  async screenshot(): Promise<Buffer> {
    return Buffer.from(await send<string>("GET", `${this.url}/screenshot`), "base64");
  }

  async close(): Promise<void> {
    await send("DELETE", this.url);
  }

  private async find(xpath: string): Promise<string> {
    const query = { using: "xpath", value: xpath };
    const found = await send<{ [ELEMENT_KEY]: string }[]>("POST", `${this.url}/elements`, query);
    if (!found[0]) throw new Error(`Nothing on the page matches ${xpath}`);
    return `${this.url}/element/${found[0][ELEMENT_KEY]}`;
  }
}
