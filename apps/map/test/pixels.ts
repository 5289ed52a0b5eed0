import type { ViewHandle } from "@oriel/host/testing";

type Frame = ViewHandle["frame"];

export const LAND = { light: [248, 247, 243, 255], dark: [44, 47, 53, 255] };
export const WATER = { light: [211, 224, 233, 255], dark: [21, 26, 33, 255] };

/** Waits until the view has loaded its viewport and rendered a frame. */
export async function waitForRender(frame: Frame) {
  await frame.locator('[role="application"][aria-busy="false"]').waitFor();
  await frame.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}

/** Returns the map's RGBA color at an offset from its center. */
export function getColorAt(frame: Frame, offsetX = 0, offsetY = 0): Promise<number[]> {
  return frame.evaluate(
    ([offsetX, offsetY]) => {
      const context = document.createElement("canvas").getContext("2d");

      for (const canvas of document.querySelectorAll('[role="application"] canvas')) {
        context.drawImage(canvas, canvas.width / 2 + offsetX, canvas.height / 2 + offsetY, 1, 1, 0, 0, 1, 1);
      }

      return [...context.getImageData(0, 0, 1, 1).data];
    },
    [offsetX, offsetY],
  );
}

/** Returns the host's accent color as RGBA. */
export function getAccentColor(frame: Frame): Promise<number[]> {
  return frame.evaluate(() => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = "var(--accent)";

    const { color } = getComputedStyle(probe);
    probe.remove();

    return [...color.match(/\d+/g).slice(0, 3).map(Number), 255];
  });
}

/** Clicks the map at an offset from its center. */
export async function clickMap(frame: Frame, offsetX = 0, offsetY = 0) {
  const map = frame.getByRole("application");
  const { width, height } = await map.boundingBox();

  await map.click({ position: { x: width / 2 + offsetX, y: height / 2 + offsetY } });
}

/** Counts the map pixels whose channels are within `tolerance` of `color`. */
export function countPixels(frame: Frame, color: number[], tolerance = 2): Promise<number> {
  return frame.evaluate(
    ([color, tolerance]) => {
      const canvases = [...document.querySelectorAll('[role="application"] canvas')];
      const { width, height } = canvases[0];
      const context = new OffscreenCanvas(width, height).getContext("2d");

      for (const canvas of canvases) context.drawImage(canvas, 0, 0, width, height);

      const { data } = context.getImageData(0, 0, width, height);
      const isNear = (offset) =>
        [0, 1, 2].every((channel) => Math.abs(data[offset + channel] - color[channel]) <= tolerance);

      return data.filter((_, offset) => offset % 4 === 0 && isNear(offset)).length;
    },
    [color, tolerance],
  );
}

/** Drags between the offsets `from` and `to` from the map's center. */
export async function dragMap(frame: Frame, from: number[], to: number[]) {
  const { x, y, width, height } = await frame.getByRole("application").boundingBox();
  const { mouse } = frame.page();

  await mouse.move(x + width / 2 + from[0], y + height / 2 + from[1]);
  await mouse.down();
  await mouse.move(x + width / 2 + to[0], y + height / 2 + to[1], { steps: 4 });
  await mouse.up();
}
