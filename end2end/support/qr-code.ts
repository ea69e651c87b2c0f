import type { Locator } from "@playwright/test";
import jsQR from "jsqr";

/** Reads a QR code from the pixels on screen, as a camera would. */
export async function scan(code: Locator): Promise<string | undefined> {
  const png = [...(await code.screenshot())];
  const { pixels, width, height } = await code.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    if (!canvas) throw new Error("There is no canvas to decode the screenshot on.");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, png);
  // Many scanners cannot read light on dark.
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
