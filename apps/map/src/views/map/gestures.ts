import DoubleClickZoom from "ol/interaction/DoubleClickZoom.js";
import DragPan from "ol/interaction/DragPan.js";
import type Interaction from "ol/interaction/Interaction.js";
import KeyboardPan from "ol/interaction/KeyboardPan.js";
import KeyboardZoom from "ol/interaction/KeyboardZoom.js";
import MouseWheelZoom from "ol/interaction/MouseWheelZoom.js";
import PinchZoom from "ol/interaction/PinchZoom.js";
import Kinetic from "ol/Kinetic.js";

/** Creates the pan and zoom interactions. Unless `isFullscreen`, the plain wheel and one-finger drags scroll the chat. */
export function createGestures(isFullscreen: () => boolean): Interaction[] {
  return [
    new DoubleClickZoom(),
    new DragPan({
      kinetic: new Kinetic(-0.005, 0.05, 100),
      condition: ({ originalEvent, activePointers }) =>
        isFullscreen() ||
        !("pointerType" in originalEvent && originalEvent.pointerType === "touch") ||
        (activePointers?.length ?? 0) > 1,
    }),
    new PinchZoom(),
    new KeyboardPan(),
    new KeyboardZoom(),

    // A trackpad pinch arrives as a wheel event with `ctrlKey`.
    new MouseWheelZoom({
      condition: ({ originalEvent }) => isFullscreen() || originalEvent.ctrlKey || originalEvent.metaKey,
    }),
  ];
}
