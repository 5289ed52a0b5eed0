import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkServer } from "./index.ts";

vi.setConfig({ testTimeout: 180_000 });

const SERVER = path.join(import.meta.dirname, "../../test/faulty-server.js");

async function runCheck(scenario, options) {
  const directory = mkdtempSync(path.join(tmpdir(), "oriel-check-"));
  const logFile = path.join(directory, "calls");
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(logFile, "");

  const sections = await checkServer(
    { command: process.execPath, args: [SERVER, scenario, logFile] },
    options,
  );
  const findings = sections.flatMap((section) => section.findings);

  return {
    sections,
    labels: findings.map(({ severity, code }) => `${severity} ${code}`),
    text: findings.map(({ problem, cure }) => `${problem} ${cure}`).join("\n"),
    calls: readFileSync(logFile, "utf8").split("\n").filter(Boolean),
  };
}

test("a correct server passes under every behavior, and a requested write happens once", async () => {
  const { sections, calls } = await runCheck("writes", { examples: true });

  expect(sections).toEqual([
    {
      subject: "show_tide",
      findings: [],
      skipped: [],
      passed: [
        "Renders",
        "Drops result data",
        "Replays nothing",
        "Remounts",
        "Opaque origin",
        "No downloads",
        "No context updates",
        "Text only",
      ],
    },
  ]);
  expect(calls).toEqual(['show_tide {"port":"Leith"}']);
});

test("a tool that may write is not called by default, and its view is still loaded", async () => {
  const { sections, calls } = await runCheck("writes");

  expect(calls).toEqual([]);
  expect(sections).toMatchObject([
    {
      findings: [],
      passed: ["Connects"],
      skipped: [expect.stringContaining("--examples or --call show_tide")],
    },
  ]);
});

test("a view may call a tool that writes only if the user allows it", async () => {
  const refused = await runCheck("writes on load");
  expect([refused.labels, refused.calls]).toEqual([["warning call-refused"], []]);

  const allowed = await runCheck("writes on load", { allow: ["log_visit"] });
  expect([allowed.labels, allowed.calls]).toEqual([[], ["log_visit {}"]]);
});

test("a view's repeated write is blocked and reported as a fault", async () => {
  const { labels, calls } = await runCheck("repeats its write", {
    calls: [{ name: "show_tide", arguments: {} }],
  });

  expect([labels, calls]).toEqual([["fault repeated-write"], ["show_tide {}"]]);
});

test.for([
  ["no view", "fault no-views", "_meta.ui.resourceUri"],
  ["misnamed view", "fault metadata", "openai/outputTemplate"],
  ["web address", "fault metadata", "does not begin with ui://"],
  ["missing resource", "fault resource", "ui://tides/other cannot be read"],
  ["plain MIME type", "fault mime-type", "text/html;profile=mcp-app"],
  ["CSP on the tool", "fault csp-placement", "only from the view's resource"],
  ["CSP outside ui", "fault csp-placement", "in _meta.csp"],
  ["CSP in the listing", "warning csp-placement", "only in the resource's listing"],
  ["CSP with a wildcard", "warning csp-entry", '"*" in csp.connectDomains'],
  ["outside script", "fault outside-asset", 'Add "http://localhost:9" to _meta.ui.csp.resourceDomains'],
  ["relative style", "fault outside-asset", '"/assets/index.css" by a relative URL'],
  ["no connect", "fault no-connect", "call app.connect()"],
  ["late handlers", "fault late-handlers", "before calling connect()"],
  ["draws nothing", "fault blank", "draws nothing"],
  ["zero height", "fault zero-height", "a height of 0"],
  ["runaway height", "fault runaway-height", "no vh"],
  ["no text", "fault missing-text", "has no text"],
  ["oversized result", "fault oversized-result", "150,058 characters"],
  ["needs storage", "fault host-behaviour", "try/catch"],
  ["needs structure", "fault host-behaviour", "without structuredContent and _meta. The view then is blank."],
  ["saves no state", "warning host-behaviour", 'shows "Waiting" in place of its result'],
])("%s: %s", async ([scenario, expectedLabel, expectedText]) => {
  const { labels, text } = await runCheck(scenario);

  expect(labels).toEqual([expectedLabel]);
  expect(text).toContain(expectedText);
});

test("a command that fails is reported with its stderr", async () => {
  const args = ["-e", "console.error('No API key.')"];
  const [section] = await checkServer({ command: process.execPath, args });

  expect(section.findings).toMatchObject([
    { code: "connection", problem: expect.stringContaining("No API key.") },
  ]);
});

test("an unknown tool name stops the check before any call", async () => {
  const { labels, text, calls } = await runCheck("none", { calls: [{ name: "show_tides", arguments: {} }] });

  expect([labels, calls]).toEqual([["fault no-such-tool"], []]);
  expect(text).toContain("show_tide, log_visit");
});
