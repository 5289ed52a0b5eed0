import type { Coordinate } from "ol/coordinate.js";
import { containsExtent, getCenter, type Extent } from "ol/extent.js";
import type OlMap from "ol/Map.js";
import View from "ol/View.js";
import type { VisibleArea } from "../../schemas/selection.ts";
import { bboxToMapExtent, getWorldShift, mapExtentToBbox } from "./coordinates.ts";

const ZOOMS = { singlePoint: 6, maxFit: 18, max: 20 };
const WHOLE_WORLD = [-170, -50, 180, 72];

/** Top, right, bottom, left, in pixels. Leaves space for point labels and the controls. */
const PADDING = [32, 64, 44, 64];

const WORLD_PADDING = [12, 8, 12, 8];

/** Wider data uses the conventional -180° to 180° frame, even if a bbox across the antimeridian is narrower. */
const MIN_WORLDWIDE_DEGREES = 240;

const getAnimationDuration = (): number => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 300);

/** Controls the map's center and zoom. It refits the data on every resize until the user moves the map. */
export class Camera {
  readonly #view = new View({
    center: [0, 0],
    zoom: 1,
    maxZoom: ZOOMS.max,
    enableRotation: false,
    showFullExtent: true,
  });
  readonly #map: OlMap;
  #fitState?: { bbox: number[] | null; hasUserMoved: boolean };

  constructor(map: OlMap, target: HTMLElement) {
    this.#map = map;
    map.setView(this.#view);

    map.on("change:size", () => {
      if (this.#fitState && !this.#fitState.hasUserMoved) this.#fit(this.#fitState.bbox, 0);
    });

    map.on(["pointerdrag", "dblclick"], () => this.stopAutoFit());
    target.addEventListener("keydown", ({ key }) => /^(Arrow|[-+])/.test(key) && this.stopAutoFit());
    target.addEventListener("wheel", (event) => event.defaultPrevented && this.stopAutoFit(), {
      passive: true,
    });
  }

  get hasUserMoved(): boolean {
    return this.#fitState?.hasUserMoved ?? false;
  }

  get isAtMaxZoom(): boolean {
    return this.visibleArea.zoom >= ZOOMS.max;
  }

  get resolution(): number {
    return this.#view.getResolution() ?? 1;
  }

  get extent(): Extent {
    return this.#view.calculateExtent();
  }

  get visibleArea(): VisibleArea {
    return { bbox: mapExtentToBbox(this.extent), zoom: Number(this.#view.getZoom()?.toFixed(1)) };
  }

  fit(bbox: number[] | null): void {
    this.#map.updateSize();
    this.#fit(bbox, this.#fitState ? getAnimationDuration() : 0);
  }

  /** Pans and zooms out as needed to make all of `bbox` visible. */
  reveal(bbox: number[]): void {
    this.#map.updateSize();

    const extent = this.toNearestWorldCopy(bboxToMapExtent(bbox));
    if (containsExtent(this.extent, extent)) return;

    this.stopAutoFit();
    this.#view.fit(extent, {
      padding: PADDING,
      maxZoom: this.#view.getZoom(),
      duration: getAnimationDuration(),
    });
  }

  zoomBy(levels: number, center?: Coordinate): void {
    this.stopAutoFit();
    this.#view.animate({
      zoom: (this.#view.getZoom() ?? 0) + levels,
      center,
      duration: getAnimationDuration(),
    });
  }

  /** Stops refitting the data on resize. */
  stopAutoFit(): void {
    if (this.#fitState) this.#fitState.hasUserMoved = true;
  }

  /** Shifts a coordinate or an extent into the world copy nearest the center of the view. */
  toNearestWorldCopy(numbers: number[]): number[] {
    const [x = 0] = numbers.length === 4 ? getCenter(numbers) : numbers;
    const shift = getWorldShift(x, this.#view.getCenter()?.[0] ?? 0);

    return numbers.map((value, index) => (index % 2 === 0 ? value + shift : value));
  }

  #fit(bbox: number[] | null, duration: number): void {
    const [west = 0, south = 0, east = 0, north = 0] = bbox ?? WHOLE_WORLD;
    const isSinglePoint = west === east && south === north;
    const isWorldWide = (west > east ? 360 : 0) + east - west > MIN_WORLDWIDE_DEGREES;
    const fittedBbox = isWorldWide && west > east ? [-180, south, 180, north] : [west, south, east, north];

    this.#fitState = { bbox, hasUserMoved: false };
    this.#view.fit(this.toNearestWorldCopy(bboxToMapExtent(fittedBbox)), {
      padding: isSinglePoint ? undefined : isWorldWide ? WORLD_PADDING : PADDING,
      maxZoom: isSinglePoint ? ZOOMS.singlePoint : ZOOMS.maxFit,
      duration,
    });
  }
}
