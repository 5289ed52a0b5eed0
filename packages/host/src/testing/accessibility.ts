import axe from "axe-core";
import type { Frame } from "playwright-core";

/** A failed axe rule. */
export interface AxeViolation {
  id: string;
  help: string;
  /** The HTML and failure summary of each element that fails the rule. */
  nodes: string[];
}

/** Rules for whole pages, which do not apply to an embedded view. */
const PAGE_RULES = ["landmark-one-main", "page-has-heading-one", "region", "bypass"];

/**
 * Runs axe on `frame` and returns the violations. For a view, pass `viewOptions.backdrop`, the CSS color behind it:
 * axe assumes that a transparent page is white.
 */
export async function getAxeViolations(
  frame: Frame,
  viewOptions?: { backdrop: string },
): Promise<AxeViolation[]> {
  const rules = Object.fromEntries((viewOptions ? PAGE_RULES : []).map((rule) => [rule, { enabled: false }]));
  await frame.evaluate(`window.axe || (() => { ${axe.source} \n})(); undefined`);

  const violations = await frame.evaluate(
    async ({ rules, backdrop }) => {
      const style = document.createElement("style");
      if (backdrop) style.textContent = `html { background: ${backdrop} !important }`;
      document.head.append(style);

      // The injected script defined `window.axe`.
      const injectedAxe = (window as unknown as { axe: typeof axe }).axe;
      const results = await injectedAxe.run({
        rules,
        iframes: false,
        preload: false,
        resultTypes: ["violations"],
      });

      style.remove();
      return results.violations;
    },
    { rules, backdrop: viewOptions?.backdrop },
  );

  return violations.map(({ id, help, nodes }) => ({
    id,
    help,
    nodes: nodes.map((node) => `${node.html}\n${node.failureSummary}`),
  }));
}
