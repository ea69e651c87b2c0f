import type { Locator, Page } from "@playwright/test";

/** Just short of 1, since a box at a fractional position can lose a sliver to rounding. */
export const WHOLLY = { ratio: 0.99 };

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where an element is with the page scrolled to the top, so that pinned ones compare too. */
export function boxOf(element: Locator): Promise<Box> {
  return element.evaluate((node) => {
    scrollTo(0, 0);
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return { left, top, right, bottom };
  });
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** How many pixels the page can be scrolled sideways. */
export function sidewaysOverflow(page: Page): Promise<number> {
  // A gutter kept for the scrollbar makes the difference negative.
  return page.locator("html").evaluate((html) => Math.max(0, html.scrollWidth - html.clientWidth));
}

/** Describes each visible control that is narrower or shorter than `minimum` pixels. */
export function targetsUnder(page: Page, minimum: number): Promise<string[]> {
  const controls = page.locator("a, button, input, select, summary, [role=gridcell]");
  const reachable = controls.and(page.locator(":not(.position-aid *)"));
  return reachable.filter({ visible: true }).evaluateAll(
    (nodes, least) =>
      nodes.flatMap((node) => {
        // A tap anywhere on the label around a radio button or a checkbox reaches it.
        const label = node.matches("[type=radio], [type=checkbox]") ? node.closest("label") : null;
        const { width, height } = (label ?? node).getBoundingClientRect();
        const isLargeEnough = Math.round(Math.min(width, height)) >= least;
        return isLargeEnough ? [] : [`${width}×${height}: ${node.outerHTML.slice(0, 100)}`];
      }),
    minimum,
  );
}

/** The computed values of some CSS properties, as one string to compare. */
export function styleOf(element: Locator, ...properties: string[]): Promise<string> {
  return element.evaluate((node, names) => {
    const style = getComputedStyle(node);
    return names.map((name) => style.getPropertyValue(name)).join(" ");
  }, properties);
}

/** The lines drawn around an element: forced colours keep these, and drop fills and shadows. */
export function outlinesOf(element: Locator): Promise<string> {
  return element.evaluate((node) =>
    [null, "::before", "::after"]
      .map((pseudo) => getComputedStyle(node, pseudo))
      .map((style) => [style.content, style.borderWidth, style.borderStyle, style.outlineStyle])
      .join(),
  );
}

/** The length in milliseconds of each animation that starts on the page while `action` runs. */
export async function animationsDuring(page: Page, action: () => Promise<void>): Promise<number[]> {
  const lengths = await page.evaluateHandle(() => {
    const seen: number[] = [];
    // Sampled on every frame, so that none is missed however long the test takes to look.
    const sample = () => {
      for (const { effect } of document.getAnimations()) {
        seen.push(Number(effect?.getComputedTiming().activeDuration));
      }
      requestAnimationFrame(sample);
    };
    sample();
    return seen;
  });
  await action();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return lengths.evaluate((seen) => [...new Set(seen)]);
}
