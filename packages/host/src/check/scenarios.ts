import { BEHAVIORS, type BehaviorName } from "../browser/behaviors.ts";
import type { Quirks } from "../browser/quirks.ts";
import { createFault, type Finding, hasFault, quoteText, createWarning } from "./findings.ts";
import { type CompletedCall, type Observation, ObservedView, type HarnessPage } from "./observed-view.ts";
import { isBlank, createResultMatcher, type DomSnapshot } from "./dom-snapshot.ts";
import { describeSnapshot, checkErrors, checkHeight, checkLoading } from "./diagnostics.ts";

type ViewBehavior = Exclude<BehaviorName, "textOnly">;

/** Returns whether `snapshot` shows the tool's result. */
export type ResultMatcher = (snapshot: DomSnapshot) => boolean;

const LATE_HANDLERS_HINT =
  "Set ontoolinput and ontoolresult before calling connect(): hosts send each once, right after the handshake.";

const HINTS: Record<ViewBehavior, string> = {
  dropsResult:
    "When structuredContent is missing, fetch the data through a read-only tool, or show the text.",
  replaysNothing: "Save an id with setViewState, and on start fetch the data by it through a read-only tool.",
  remounts: "Draw from the input and the result alone, however often the view has started before.",
  opaqueOrigin:
    "Put localStorage, sessionStorage, indexedDB and document.cookie in try/catch, or use setViewState.",
  noDownloads: "Check getHostCapabilities().downloadFile first, and catch a refusal.",
  noModelContext: "Catch a refusal of updateModelContext, and draw without waiting for it.",
};

/** These behaviors violate the specification, so a view that loses its result but is not blank gets only a warning. */
const NONCONFORMING_BEHAVIORS: ViewBehavior[] = ["dropsResult", "replaysNothing"];

const isConnected = ({ handshakeCount }: Observation): boolean => handshakeCount > 0;

async function withView<Result>(
  harnessPage: HarnessPage,
  [toolName, quirks, completedCall]: [string, Quirks, CompletedCall?],
  inspect: (view: ObservedView) => Promise<Result>,
): Promise<Result> {
  const view = new ObservedView(harnessPage);
  await view.open(toolName, quirks, completedCall);

  const result = await inspect(view);
  await view.close();

  return result;
}

/**
 * Renders a view in a conforming host, first without a result and then with that of `completedCall`, if any.
 * The returned `showsResult` uses the difference between the two to recognize the result under other behaviors.
 */
export function renderInDefaultHost(
  harnessPage: HarnessPage,
  toolName: string,
  completedCall?: CompletedCall,
): Promise<{ findings: Finding[]; showsResult?: ResultMatcher }> {
  return withView(harnessPage, [toolName, {}], async (view) => {
    const initial = await view.waitUntil(isConnected);
    if (!isConnected(initial)) return { findings: explainNoConnect(initial, view) };

    let observation = initial;
    if (completedCall) {
      await view.deliver(completedCall);
      observation = await view.waitUntil(
        ({ snapshot }) => createResultMatcher(initial.snapshot, snapshot) !== undefined,
      );
    }

    const isBlankWithResult = completedCall && isBlank(observation.snapshot);
    const showsResult = createResultMatcher(initial.snapshot, observation.snapshot);
    const findings = [
      ...checkLoading(observation, view),
      ...checkErrors(observation.errors, completedCall && !showsResult ? createFault : createWarning),
      ...(await checkHeight(observation, view)),
    ];

    if (view.warnings.some((text) => text.includes("handler registered after connect()"))) {
      findings.push(
        createWarning("late-handlers", "The view sets a handler after it has connected.", LATE_HANDLERS_HINT),
      );
    }

    if (completedCall && !showsResult && !hasFault(findings)) {
      const hint =
        "Draw the result in ontoolresult, and check that the view reads the fields that the tool returns.";
      findings.push(
        isBlankWithResult
          ? createFault("blank", "The view connects and gets its result, but draws nothing.", hint)
          : createWarning(
              "unchanged",
              "The result changes no text or element, so only a blank view can be detected.",
              hint,
            ),
      );
    }

    return { findings, showsResult: showsResult ?? ((snapshot) => !isBlank(snapshot)) };
  });
}

function explainNoConnect(observation: Observation, view: ObservedView): Finding[] {
  const causes = [...checkLoading(observation, view), ...checkErrors(observation.errors, createFault)];
  const hint = hasFault(causes)
    ? "Fix the other faults first: they may keep its script from running."
    : "Create an App from @modelcontextprotocol/ext-apps, set its handlers, and call app.connect().";

  return [
    ...causes,
    createFault("no-connect", "The view never connects to the host, so it gets no result.", hint),
  ];
}

/** Renders a view with its result queued before the handshake. A view that sets its handlers late misses it. */
export function renderWithEarlyResult(
  harnessPage: HarnessPage,
  completedCall: CompletedCall,
  showsResult: ResultMatcher,
): Promise<Finding[]> {
  return withView(harnessPage, [completedCall.name, {}, completedCall], async (view) => {
    const { snapshot } = await view.waitUntil(
      (observation) => isConnected(observation) && showsResult(observation.snapshot),
      0,
    );
    const problem = `When the result comes straight after the handshake, the view ${describeSnapshot(snapshot)}.`;

    return showsResult(snapshot) ? [] : [createFault("late-handlers", problem, LATE_HANDLERS_HINT)];
  });
}

/** Renders a view under `behavior`. `errors` are its uncaught errors, unless a finding already covers them. */
export function renderWithBehavior(
  harnessPage: HarnessPage,
  behavior: ViewBehavior,
  completedCall: CompletedCall,
  { showsResult, writes }: { showsResult: ResultMatcher; writes: boolean },
): Promise<{ findings: Finding[]; errors: string[] }> {
  const { description, quirks } = BEHAVIORS[behavior];
  const reloads = behavior === "remounts" || behavior === "replaysNothing";

  return withView(harnessPage, [completedCall.name, quirks, completedCall], async (view) => {
    // Before a reload, the view gets time to save its state.
    let observation = await view.waitUntil(
      (observation) => isConnected(observation) && showsResult(observation.snapshot),
      reloads ? undefined : 1,
    );

    if (reloads) {
      await view.remount();
      observation = await view.waitUntil(
        ({ handshakeCount, snapshot }) => handshakeCount > 1 && showsResult(snapshot),
        1,
      );
    }

    const findings: Finding[] = [];
    const errorNote = observation.errors[0] ? ` It throws ${quoteText(observation.errors[0])}` : "";

    if (writes && observation.calledTools.includes(completedCall.name)) {
      const problem = `${description} The view then calls ${completedCall.name} again by itself, which may repeat a write.`;
      findings.push(createFault("repeated-write", problem, HINTS[behavior]));
    } else if (!showsResult(observation.snapshot)) {
      const createFinding =
        NONCONFORMING_BEHAVIORS.includes(behavior) && !isBlank(observation.snapshot)
          ? createWarning
          : createFault;
      const problem = `${description} The view then ${describeSnapshot(observation.snapshot)}.${errorNote}`;
      findings.push(createFinding("host-behaviour", problem, HINTS[behavior]));
    }

    return { findings, errors: findings.length > 0 ? [] : observation.errors };
  });
}
