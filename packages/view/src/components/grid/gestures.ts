import { on } from "svelte/events";
import type { Viewport } from "./viewport.svelte.ts";

/** The fraction of a fling's speed that remains after one millisecond. */
const FRICTION = 0.997;
const MIN_SPEED = 0.05;
const MAX_FLING_PAUSE_MS = 80;

/** Calls `onDrag` on every animation frame from the pointer's first move after `start` until its release. */
export function trackDrag(start: PointerEvent, onDrag: (pointer: PointerEvent) => void): void {
  let latestEvent = start;
  let frameId = 0;

  function onFrame(): void {
    onDrag(latestEvent);
    frameId = requestAnimationFrame(onFrame);
  }

  function onMove(event: PointerEvent): void {
    // `pointerup` outside the iframe is not always delivered.
    if (event.buttons === 0) return endDrag();

    latestEvent = event;
    if (frameId === 0) onFrame();
  }

  function endDrag(): void {
    cancelAnimationFrame(frameId);
    if (frameId !== 0) onDrag(latestEvent);
    for (const removeListener of listeners) removeListener();
  }

  const listeners = [
    on(window, "pointermove", onMove),
    on(window, "pointerup", endDrag),
    on(window, "pointercancel", endDrag),
  ];
}

/** Scrolls `viewport` by touch, with inertia. On a scaled track, native touch scrolling would skip rows. */
export function attachTouchScroll(element: HTMLElement, viewport: Viewport): () => void {
  let lastSample = { y: 0, time: 0 };
  let speed = 0;
  let frameId = 0;

  function continueFling(previousTime: number): void {
    frameId = requestAnimationFrame((now) => {
      const elapsedMs = Math.max(1, now - previousTime);
      speed *= FRICTION ** elapsedMs;

      if (Math.abs(speed) > MIN_SPEED && viewport.scrollBy(speed * elapsedMs)) continueFling(now);
    });
  }

  function onPointerEvent({ type, pointerType, clientY: y, timeStamp: time }: PointerEvent): void {
    cancelAnimationFrame(frameId);
    if (pointerType !== "touch") return;

    if (type === "pointerup")
      return time - lastSample.time < MAX_FLING_PAUSE_MS ? continueFling(time) : undefined;

    const distance = type === "pointerdown" ? 0 : lastSample.y - y;
    speed = distance / Math.max(1, time - lastSample.time);
    lastSample = { y, time };
    viewport.scrollBy(distance);
  }

  const listeners = (["pointerdown", "pointermove", "pointerup"] as const).map((type) =>
    on(element, type, onPointerEvent),
  );

  return () => {
    cancelAnimationFrame(frameId);
    for (const removeListener of listeners) removeListener();
  };
}
