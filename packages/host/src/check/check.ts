import type { Client, Tool } from "@modelcontextprotocol/client";
import { BEHAVIORS } from "../browser/behaviors.ts";
import { getErrorMessage } from "../protocol/text.ts";
import { isVisibleTo, getViewUri } from "../protocol/metadata.ts";
import type { Target } from "../server/target.ts";
import { Upstream } from "../server/upstream.ts";
import { type CallPermissions, checkCall, mayWrite, planCalls, type PlannedCall } from "./calls.ts";
import { deduplicateFindings, createFault, type Finding, hasFault } from "./findings.ts";
import { RenderSession } from "./render-session.ts";
import { checkToolMetadata } from "./tool-metadata.ts";
import { checkViewResource } from "./view-resource.ts";
import { checkView, type CheckResult } from "./view.ts";

/** The results for one tool, or for the server as a whole. */
export interface Section extends CheckResult {
  /** The tool's name, or "The server". */
  subject: string;
  /** The checks that were skipped, each with its reason. */
  skipped: string[];
}

/** The options of `checkServer`. */
export interface CheckOptions extends CallPermissions {
  /** Called with each tool's name before it is called or rendered. */
  onProgress?: (tool: string) => void;
}

/** A host cannot load a view that has a finding with one of these codes. */
const UNLOADABLE_CODES = ["resource", "mime-type"];

/**
 * Uses the MCP Apps server at `target` as hosts would, and reports what would leave its views blank.
 * Neither the check nor a view calls a tool that may write, unless `options` allow it.
 *
 * @example
 * const sections = await checkServer({ url: "http://localhost:3001/mcp" }, { examples: true });
 */
export async function checkServer(target: Target, options: CheckOptions = {}): Promise<Section[]> {
  const upstream = new Upstream(target);

  try {
    let tools: Tool[];

    try {
      ({ tools } = await (await upstream.getClient(true)).listTools());
    } catch (error) {
      return [
        createServerSection(
          createFault(
            "connection",
            `The server does not respond: ${getErrorMessage(error)}`,
            getConnectionHint(target),
          ),
        ),
      ];
    }

    const requestedNames = [...(options.calls ?? []).map(({ name }) => name), ...(options.allow ?? [])];
    const unknownName = requestedNames.find((name) => !tools.some((tool) => tool.name === name));
    if (unknownName !== undefined) {
      const hint = `Expected one of: ${tools.map(({ name }) => name).join(", ")}.`;
      return [createServerSection(createFault("no-such-tool", `Tool "${unknownName}" not found.`, hint))];
    }

    return await checkTools(upstream, tools, options);
  } finally {
    await upstream.close();
  }
}

async function checkTools(upstream: Upstream, tools: Tool[], options: CheckOptions): Promise<Section[]> {
  const session = new RenderSession(upstream, tools, options.allow ?? []);
  const checkedTools: { section: Section; tool: Tool; passedCall?: PlannedCall }[] = [];

  try {
    for (const tool of tools) {
      const section: Section = {
        subject: tool.name,
        findings: checkToolMetadata(tool),
        passed: [],
        skipped: [],
      };
      const passedCall = await checkCallsAndView(
        await upstream.getClient(true),
        session,
        tool,
        section,
        options,
      );

      checkedTools.push({ section, tool, passedCall });
    }
  } finally {
    await session.close();
  }

  for (const { section, tool, passedCall } of checkedTools) {
    if (passedCall) await checkTextOnly(upstream, tool, passedCall, section);
  }

  const sections = checkedTools
    .map(({ section }) => ({ ...section, findings: deduplicateFindings(section.findings) }))
    .filter(({ findings, passed, skipped }) => findings.length + passed.length + skipped.length > 0);
  if (tools.some(getViewUri) || sections.some(({ findings }) => hasFault(findings))) return sections;

  const hint = 'Set _meta.ui.resourceUri on a tool, to the "ui://" URI of a resource that holds its HTML.';
  return [createServerSection(createFault("no-views", "No tool has a view.", hint)), ...sections];
}

/** Checks the view resource of `tool`, makes the allowed calls and renders each. Returns the first call without findings. */
async function checkCallsAndView(
  client: Client,
  session: RenderSession,
  tool: Tool,
  section: Section,
  options: CheckOptions,
): Promise<PlannedCall | undefined> {
  const uri = getViewUri(tool);
  if (uri) section.findings.push(...(await checkViewResource(client, uri)));

  const hasModelView = uri !== undefined && isVisibleTo("model", tool);
  if (!hasModelView && !options.calls?.some(({ name }) => name === tool.name)) return undefined;
  options.onProgress?.(tool.name);

  const canLoadView = hasModelView && !section.findings.some(({ code }) => UNLOADABLE_CODES.includes(code));
  const plan = planCalls(tool, options);
  if (typeof plan === "string") section.skipped.push(`Not called: ${plan}.`);

  const viewResults: CheckResult[] = [];
  let passedCall: PlannedCall | undefined;

  for (const call of typeof plan === "string" ? [] : plan) {
    const { result, findings } = await checkCall(client, call);

    section.findings.push(...findings);
    if (findings.length === 0) passedCall ??= call;
    if (result && canLoadView)
      viewResults.push(await checkView(session, tool, { ...call, result }, viewResults.length === 0));
  }

  if (canLoadView && viewResults.length === 0) viewResults.push(await checkView(session, tool));

  // Later calls are rendered in the default host only, and a finding there revokes the "Renders" pass.
  const laterRenderFailed = viewResults.slice(1).some(({ findings }) => findings.length > 0);
  section.findings.push(...viewResults.flatMap(({ findings }) => findings));
  section.passed.push(
    ...(viewResults[0]?.passed ?? []).filter((label) => !laterRenderFailed || label !== "Renders"),
  );

  return passedCall;
}

/** Repeats `call` from a client without MCP Apps support, which may get another result. A write is not repeated. */
async function checkTextOnly(
  upstream: Upstream,
  tool: Tool,
  call: PlannedCall,
  section: Section,
): Promise<void> {
  const { label, description } = BEHAVIORS.textOnly;
  if (mayWrite(tool)) return void section.passed.push(label);

  try {
    const client = await upstream.getClient(false);
    const { tools } = await client.listTools();
    if (!tools.some(({ name }) => name === tool.name))
      return void section.skipped.push(`${label}: the tool is not listed for such a client.`);

    const { findings } = await checkCall(client, call);
    section.findings.push(
      ...findings.map((finding) => ({ ...finding, problem: `${description} ${finding.problem}` })),
    );
    if (findings.length === 0) section.passed.push(label);
  } catch (error) {
    const hint = "Serve clients that do not declare the extension too.";
    section.findings.push(
      createFault("connection", `${description} The server then fails: ${getErrorMessage(error)}`, hint),
    );
  }
}

function createServerSection(finding: Finding): Section {
  return { subject: "The server", findings: [finding], passed: [], skipped: [] };
}

function getConnectionHint(target: Target): string {
  return "url" in target
    ? "Start it, and pass its Streamable HTTP endpoint, which often ends in /mcp. If it requires sign-in, add --token."
    : "Pass a command that serves MCP on stdio, which may need a flag such as --stdio, and logs only to stderr.";
}
