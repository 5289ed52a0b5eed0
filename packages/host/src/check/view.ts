import type { Tool } from "@modelcontextprotocol/client";
import { BEHAVIOR_NAMES, BEHAVIORS } from "../browser/behaviors.ts";
import { findChromium } from "../driver/chromium.ts";
import { mayWrite } from "./calls.ts";
import { createFault, type Finding, hasFault, quoteText, createWarning } from "./findings.ts";
import { renderInDefaultHost, renderWithEarlyResult, renderWithBehavior } from "./scenarios.ts";
import type { CompletedCall, HarnessPage } from "./observed-view.ts";
import { RenderError, type RenderSession } from "./render-session.ts";
import { checkErrors } from "./diagnostics.ts";

export interface CheckResult {
  findings: Finding[];
  /** The labels of the scenarios that had no findings. */
  passed: string[];
}

/** The findings that a blocked tool call can cause in a correct view. */
const MISSING_DATA_CODES = ["blank", "script-error", "host-behaviour"];

/** Renders the view of `tool`, with the result of `completedCall` if any. `allBehaviors` repeats that under each host behavior. */
export async function checkView(
  session: RenderSession,
  tool: Tool,
  completedCall?: CompletedCall,
  allBehaviors = false,
): Promise<CheckResult> {
  if (!findChromium()) {
    const hint = "Install Chromium or Chrome, or set ORIEL_CHROMIUM to its path.";
    return {
      findings: [createFault("no-browser", "No Chromium was found, so the view was not rendered.", hint)],
      passed: [],
    };
  }

  const result: CheckResult = { findings: [], passed: [] };

  try {
    await session.withPage((harnessPage) =>
      runScenarios(harnessPage, result, tool, completedCall, allBehaviors),
    );
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;

    const hint = "Look for a script that never ends, or open the server with oriel dev --connect.";
    result.findings.push(
      createFault("render-failed", `The view could not be rendered: ${quoteText(error.message)}`, hint),
    );
  }

  const blockedTools = [...session.blockedTools].filter(
    (name) => name !== tool.name || !hasRepeatedWrite(result),
  );
  if (blockedTools.length === 0) return result;

  // A view whose call was blocked may be correct, so its faults become warnings. It may show only an error, so nothing passes.
  const downgradedFindings = result.findings.map((finding): Finding =>
    MISSING_DATA_CODES.includes(finding.code) ? { ...finding, severity: "warning" } : finding,
  );
  const blockedCallFindings = blockedTools.map((name) =>
    createWarning(
      "call-refused",
      `The view calls ${name} by itself. That tool may write, so the check blocked the call, and the render is incomplete.`,
      `If the tool only reads, give it annotations.readOnlyHint. Otherwise add --allow ${name}.`,
    ),
  );

  return { findings: [...blockedCallFindings, ...downgradedFindings], passed: [] };
}

function hasRepeatedWrite({ findings }: CheckResult): boolean {
  return findings.some(({ code }) => code === "repeated-write");
}

async function runScenarios(
  harnessPage: HarnessPage,
  result: CheckResult,
  tool: Tool,
  completedCall: CompletedCall | undefined,
  allBehaviors: boolean,
): Promise<void> {
  function addResult(label: string, findings: Finding[]): void {
    result.findings.push(...findings);
    if (findings.length === 0) result.passed.push(label);
  }

  const { findings, showsResult } = await renderInDefaultHost(harnessPage, tool.name, completedCall);
  if (!completedCall || !showsResult || !allBehaviors || hasFault(findings))
    return addResult(completedCall ? "Renders" : "Connects", findings);

  const earlyResultFindings = await renderWithEarlyResult(harnessPage, completedCall, showsResult);
  addResult("Renders", [
    ...findings.filter(({ code }) => !earlyResultFindings.some((other) => other.code === code)),
    ...earlyResultFindings,
  ]);
  if (earlyResultFindings.length > 0) return;

  for (const behavior of BEHAVIOR_NAMES) {
    if (behavior === "textOnly") continue;

    const { label, description } = BEHAVIORS[behavior];
    const rendered = await renderWithBehavior(harnessPage, behavior, completedCall, {
      showsResult,
      writes: mayWrite(tool),
    });
    const errorFindings = checkErrors(rendered.errors, createWarning)
      .filter(({ problem }) => !findings.some((reported) => reported.problem === problem))
      .map((finding) => ({ ...finding, problem: `${description} ${finding.problem}` }));

    addResult(label, [...rendered.findings, ...errorFindings]);
  }
}
