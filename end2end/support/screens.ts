import type { ViewportSize } from "@playwright/test";

export const DESKTOP: ViewportSize = { width: 1280, height: 800 };
export const PHONE: ViewportSize = { width: 360, height: 640 };
export const TALL_PHONE: ViewportSize = { width: 390, height: 844 };

/** Every screen that the layout must fit. */
export const SCREENS: Record<string, ViewportSize> = {
  "a desktop": DESKTOP,
  // Zooming to 200% halves the viewport in CSS pixels.
  "a desktop at 200% zoom": { width: 640, height: 400 },
  "a phone": PHONE,
  "a tall phone": TALL_PHONE,
  "a narrow phone": { width: 320, height: 568 },
  "a phone in landscape": { width: 640, height: 360 },
};

export const COLOR_SCHEMES = ["light", "dark"] as const;
