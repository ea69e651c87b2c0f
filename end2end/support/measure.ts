import type { Locator, Page } from "@playwright/test";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where an element is on the page, however far that has been scrolled. */
export function boxOf(element: Locator): Promise<Box> {
  return element.evaluate((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return {
      left: Math.round(left + scrollX),
      top: Math.round(top + scrollY),
      right: Math.round(right + scrollX),
      bottom: Math.round(bottom + scrollY),
    };
  });
}

/** How many pixels the page can be scrolled sideways. */
export function sidewaysOverflow(page: Page): Promise<number> {
  return page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
}

/** Describes each visible control that is narrower or shorter than `minimum` pixels. */
export function targetsUnder(page: Page, minimum: number): Promise<string[]> {
  const controls = page.locator("a, button, input, select, summary, [role=gridcell]");
  return controls.filter({ visible: true }).evaluateAll(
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
