// Timing code that runs inside a view's document. Times are Unix milliseconds, so they compare across processes.
import type { Frame } from "playwright-core";

/** Describes the element that is visible once a view has finished rendering. */
export interface PaintCondition {
  selector: string;
  /** Text that the element must contain. */
  text?: string;
  /** A selector that must match first, for an action whose final state equals its initial state. */
  after?: string;
}

export interface PaintTimes {
  /** When the view's document started loading. */
  timeOrigin: number;
  /** When the tool's result reached the view. */
  delivered?: number;
  /** When the first pointerup or wheel event occurred. */
  input?: number;
  painted: number;
}

/** Returns a JavaScript expression that evaluates to a promise of the `PaintTimes` for `condition`. */
export function createProbeScript(condition: PaintCondition): string {
  return `(${waitForPaint.toString()})(${JSON.stringify(condition)})`;
}

/** Runs `action` on the open view in `frame`, and waits until `condition` is painted. */
export async function measurePaintAfter(
  frame: Frame,
  condition: PaintCondition,
  action: () => unknown,
): Promise<PaintTimes> {
  const probe = await frame.evaluateHandle<{ times: Promise<PaintTimes> }>(
    `({ times: ${createProbeScript(condition)} })`,
  );
  await action();

  return probe.evaluate(({ times }) => times);
}

/**
 * Resolves after the first frame in which the matching element is inside the view's viewport. Intersections are computed
 * during rendering and reported afterwards, so content below the edge of an iframe that has not resized yet does not count.
 * This function is serialized into the view, so it must not reference its outer scope.
 */
function waitForPaint({ selector, text = "", after }: PaintCondition): Promise<PaintTimes> {
  const now = (): number => performance.timeOrigin + performance.now();
  const times: Omit<PaintTimes, "painted"> = { timeOrigin: performance.timeOrigin };
  const controller = new AbortController();
  const listenerOptions = { capture: true, passive: true, signal: controller.signal };

  addEventListener(
    "message",
    ({ data }: MessageEvent<{ method?: string }>) => {
      if (data.method === "ui/notifications/tool-result") times.delivered ??= now();
    },
    listenerOptions,
  );

  for (const type of ["pointerup", "wheel"])
    addEventListener(type, (event) => (times.input ??= times.timeOrigin + event.timeStamp), listenerOptions);

  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(`The view never showed "${text}" in ${selector}:\n${document.body.innerText}`));
    }, 60_000);

    const intersectionObserver = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ intersectionRatio }) => intersectionRatio >= 0.9)) return;

        resolve({ ...times, painted: now() });
        clearTimeout(timer);
        controller.abort();
        for (const observer of [intersectionObserver, mutationObserver]) observer.disconnect();
      },
      { root: document, threshold: 0.9 },
    );

    let hasMatchedAfter = after === undefined;

    const mutationObserver = new MutationObserver(() => {
      hasMatchedAfter ||= document.querySelector(after ?? "*") !== null;
      if (!hasMatchedAfter) return;

      for (const element of document.querySelectorAll(selector)) {
        if (element.textContent.includes(text)) intersectionObserver.observe(element);
      }
    });

    mutationObserver.observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
  });
}
