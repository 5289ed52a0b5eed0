import type { CspViolation } from "../browser/events.ts";
import { createFault, type Finding, quoteText, createWarning } from "./findings.ts";
import type { Observation, ObservedView } from "./observed-view.ts";
import { isBlank, type DomSnapshot } from "./dom-snapshot.ts";

/** The pixels added to the iframe's height, to detect whether the view's height depends on it. */
const EXTRA_FRAME_HEIGHT = 1000;

const CSP_KEY_BY_DIRECTIVE: Record<string, string> = {
  "connect-src": "connectDomains",
  "frame-src": "frameDomains",
  "base-uri": "baseUriDomains",
};

/** Reports requests that the CSP blocked, that use a relative URL, or that failed. */
export function checkLoading(
  { violations, relativeUrls }: Observation,
  { failedUrls }: ObservedView,
): Finding[] {
  // zod, inside the official App, probes for eval once and falls back. A view that needs eval also throws.
  const relevantViolations = violations.filter(({ blocked }) => blocked !== "eval");

  const relativeUrlFindings = [...new Set(relativeUrls)].map((url) =>
    createFault(
      "outside-asset",
      `The view loads ${quoteText(new URL(url).pathname)} by a relative URL. A host gets only the HTML, so there is no such file.`,
      "Build the view into one file, as vite-plugin-singlefile does, or use an absolute URL on a declared origin.",
    ),
  );

  const failedUrlFindings = failedUrls
    .filter(
      (url) =>
        !relativeUrls.includes(url) && !relevantViolations.some(({ blocked }) => url.startsWith(blocked)),
    )
    .map((url) =>
      createWarning(
        "outside-asset",
        `The view could not load ${quoteText(url)}.`,
        "Check the URL, and that its server allows any origin by CORS, or bundle the file.",
      ),
    );

  return [...relevantViolations.map(explainViolation), ...relativeUrlFindings, ...failedUrlFindings];
}

function explainViolation({ directive, blocked }: CspViolation): Finding {
  const cspKey = CSP_KEY_BY_DIRECTIVE[directive] ?? "resourceDomains";

  if (/^(https?|wss?):/.test(blocked) && directive !== "object-src") {
    return createFault(
      "outside-asset",
      `The sandbox blocks ${quoteText(blocked)} (${directive}).`,
      `Add "${new URL(blocked).origin}" to _meta.ui.csp.${cspKey} of the view's resource, or bundle what it needs.`,
    );
  }

  return createWarning(
    "blocked",
    `The sandbox blocks ${quoteText(blocked)} (${directive}), and no origin in the CSP can allow it.`,
    "Do without WebAssembly, workers, blob: URLs, data: fonts and <object>, or fall back when they fail.",
  );
}

export function checkErrors(errors: string[], createFinding: typeof createFault): Finding[] {
  return errors.map((error) =>
    createFinding(
      "script-error",
      `The view throws ${quoteText(error)}`,
      /eval/i.test(error)
        ? "The sandbox allows no eval or new Function. Use a build of the library that needs neither."
        : "Fix or catch the error. To debug it, open the server with oriel dev --connect.",
    ),
  );
}

export async function checkHeight(
  { height, isInline, snapshot }: Observation,
  view: ObservedView,
): Promise<Finding[]> {
  if (!isInline) return [];

  const heightHint =
    "Give the content a height in pixels or let it flow, with no vh or 100% on html, body or the root.";

  if (height === undefined) {
    const hint = "Leave App's autoResize on, or call sendSizeChanged({ height }).";
    return [
      createWarning(
        "no-height",
        "The view never reports a height, so each host picks one, perhaps zero.",
        hint,
      ),
    ];
  }

  if (height < 1) {
    const problem = "The view reports a height of 0, so the host hides it.";
    const hint = `Content that is absolute or fixed takes no room. ${heightHint}`;
    return isBlank(snapshot) ? [] : [createFault("zero-height", problem, hint)];
  }

  const frameHeight = Math.ceil(height) + EXTRA_FRAME_HEIGHT;
  await view.setMinHeight(frameHeight);
  const { height: newHeight = 0 } = await view.waitUntil(() => true);

  if (newHeight > frameHeight) {
    const problem = "The view is always taller than its frame, so the frame grows until the host stops it.";
    return [createFault("runaway-height", problem, heightHint)];
  }

  return newHeight > height + EXTRA_FRAME_HEIGHT / 4
    ? [
        createWarning(
          "frame-height",
          "The view's height follows its frame's, so it stays or shrinks from there.",
          heightHint,
        ),
      ]
    : [];
}

export function describeSnapshot(snapshot: DomSnapshot): string {
  if (isBlank(snapshot)) return "is blank";

  return snapshot.text
    ? `shows ${quoteText(snapshot.text)} in place of its result`
    : "does not show its result";
}
