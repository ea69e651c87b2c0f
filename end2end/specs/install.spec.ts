import type { APIRequestContext } from "@playwright/test";
import { expect, test } from "../support/fixtures";

interface Manifest {
  icons: { src: string; sizes: string; purpose?: string }[];
}

// Link previews are made without running scripts.
test.use({ javaScriptEnabled: false });

async function sizeOfPng(request: APIRequestContext, url: URL): Promise<string> {
  const png = await (await request.get(url.href)).body();
  expect(png.toString("ascii", 1, 4), url.href).toBe("PNG");
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

test("the manifest installs from any folder, with true icons", async ({ page, host, request }) => {
  await page.goto(host.url);
  const url = new URL(String(await page.getAttribute("[rel=manifest]", "href")), host.url);
  const manifest = (await (await request.get(url.href)).json()) as Manifest;
  expect(manifest).toMatchObject({
    name: "Tic-tac-toe",
    start_url: "./",
    scope: "./",
    display: "standalone",
  });
  expect(manifest.icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`)).toEqual(
    expect.arrayContaining(["192x192 any", "512x512 any", "512x512 maskable"]),
  );
  for (const { src, sizes } of manifest.icons) {
    expect(await sizeOfPng(request, new URL(src, url))).toBe(sizes);
  }
});

test("the static page describes itself to phones and previews", async ({ page, host, request }) => {
  await page.goto(host.url);
  for (const tag of ["description", "theme-color", "og:title", "og:description", "twitter:card"]) {
    const meta = page.locator(`meta[name="${tag}"], meta[property="${tag}"]`).last();
    await expect(meta).toHaveAttribute("content", /\S/);
  }
  const sizeOf = async (selector: string, attribute: string) =>
    sizeOfPng(request, new URL(String(await page.getAttribute(selector, attribute)), host.url));
  expect(await sizeOf("[rel=apple-touch-icon]", "href")).toBe("180x180");
  expect(await sizeOf('[property="og:image"]', "content")).toBe("1200x630");
});
