import { AxeBuilder } from "@axe-core/playwright";
import type { GamePage } from "./game-page";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Describes each failure of WCAG 2.2 AA that axe finds on the page at rest. */
export async function violations(game: GamePage): Promise<string[]> {
  await game.settle();
  const results = await new AxeBuilder({ page: game.page }).withTags(WCAG_22_AA).analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary ?? ""}`),
  );
}
