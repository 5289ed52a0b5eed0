import type Feature from "ol/Feature.js";
import VectorLayer from "ol/layer/Vector.js";
import VectorSource from "ol/source/Vector.js";

/** `wrapX` defaults to false, because a scene already contains each visible world copy. */
export function createVectorLayer({ declutter = false, wrapX = false } = {}): VectorLayer {
  return new VectorLayer({
    source: new VectorSource({ wrapX }),
    updateWhileAnimating: true,
    updateWhileInteracting: true,
    declutter,
  });
}

/** Replaces the features of `layer`. OpenLayers draws them in creation order. */
export function setFeatures(layer: VectorLayer, features: Feature[]): void {
  layer.getSource()?.clear(true);
  layer.getSource()?.addFeatures(features);
}
