import { OrielError } from "@oriel/core/worker";
import { createReprojection, isWgs84 } from "../formats/crs.ts";
import {
  parseGeometry,
  type ParsedGeometry,
  type PositionWithHeight,
  type Transform,
} from "../formats/geometry.ts";
import type { FeatureSource } from "../formats/source.ts";
import { BboxAccumulator, computeBbox, wrapLongitude } from "../geometry/bbox.ts";
import { MAX_LATITUDE, project } from "../geometry/mercator.ts";
import { getExtent, type GeometryPart, type Position } from "../geometry/parts.ts";
import { MAX_FEATURES, MAX_POSITIONS } from "../limits.ts";
import { getFeatureName, normalizeName } from "../properties/names.ts";
import { EMPTY_METADATA, mergeMetadata } from "../schemas/layer-metadata.ts";
import type { GeometryKind, LayerMetadata } from "../schemas/map.ts";
import type { ReadOptions } from "../schemas/read-options.ts";
import type { StyleChange } from "../schemas/style.ts";
import { LayerWriter, type NewFeature } from "../store/layer-writer.ts";
import { LayerProfiler, type ColumnProfile } from "../style/profiles.ts";
import { FeatureDiagnostics } from "./diagnostics.ts";
import { createFeatureRows } from "./feature-rows.ts";

const SWAP_THRESHOLD = { count: 3, fraction: 0.1 };
const MAX_LISTED_PROPERTIES = 40;

type CoordinateOptions = Pick<ReadOptions, "crs" | "swapCoordinates">;
type Properties = Record<string, unknown>;

/** A layer whose file is complete. */
export interface BuiltLayer {
  name: string;
  file: string;
  bytes: number;
  metadata: LayerMetadata;
  profiles: Map<string, ColumnProfile>;
  /** The style that the source suggests. */
  style?: StyleChange;
}

function getGeometryKind(parts: GeometryPart[]): GeometryKind {
  if (parts.some(({ kind }) => kind === "area" || kind === "fill")) return "area";

  return parts.some(({ kind }) => kind === "line") ? "line" : "point";
}

async function createTransform(
  source: FeatureSource,
  { crs = source.declaredCrs, swapCoordinates }: CoordinateOptions,
): Promise<{ transform?: Transform; note?: string }> {
  const { transform, note } =
    crs === undefined || isWgs84(crs)
      ? { transform: undefined, note: undefined }
      : await createReprojection(crs);
  if (!swapCoordinates) return { transform, note };

  return { transform: ([y, x]) => (transform ? transform([x, y]) : [x, y]), note };
}

/**
 * A swap is detectable only where the true longitude exceeds 90°. Throws if many features show it and all others are
 * consistent with it, because those would be drawn at the wrong position.
 */
function assertNotSwapped(
  swappedCount: number,
  totalCount: number,
  { bbox }: LayerMetadata,
  noun: string,
): void {
  const [west = 0, , east = 0] = bbox ?? [];
  if (swappedCount < SWAP_THRESHOLD.count || swappedCount < SWAP_THRESHOLD.fraction * totalCount) return;
  if (west < -90 || east > 90 || west > east) return;

  throw new OrielError(
    "invalid",
    `Latitude and longitude look swapped throughout: ${swappedCount} of ${totalCount} ${noun}s have a latitude past 90°. ` +
      "Set `swapCoordinates` to true to swap them all, or to false to show just the others.",
  );
}

function createLimitError(limit: number, unit: string): OrielError {
  return new OrielError("too_large", `A layer holds at most ${limit.toLocaleString("en")} ${unit}.`);
}

/** Validates the features of one or more sources, and writes the valid ones to a layer file. */
export class LayerBuilder {
  readonly #file: string;
  readonly #writer: LayerWriter;
  readonly #profiler = new LayerProfiler();
  readonly #sourceMetadata: LayerMetadata[] = [];
  readonly #ambiguousColumns: string[] = [];
  #style?: StyleChange;
  #featureCount = 0;
  #positionCount = 0;

  constructor(file: string) {
    this.#file = file;
    this.#writer = new LayerWriter(file);
  }

  /** Adds the features of `source`, each with `sharedProperties` merged into its own. */
  async add(source: FeatureSource, options: CoordinateOptions, sharedProperties?: Properties): Promise<void> {
    const { transform, note } = await createTransform(source, options);
    const [warnings, bounds] = [new FeatureDiagnostics(), new BboxAccumulator()];
    const kinds = { point: 0, line: 0, area: 0 };
    let sourceNumber = 0;

    for await (const batch of source.readBatches()) {
      for (const feature of batch) {
        sourceNumber++;
        if (!feature) continue;

        const parsed = parseGeometry(feature.geometry, feature.lookedUp ? undefined : transform);
        const properties = sharedProperties
          ? { ...sharedProperties, ...feature.properties }
          : feature.properties;

        if (typeof parsed === "string") {
          warnings.add(parsed, sourceNumber);
        } else if (Array.isArray(parsed)) {
          this.#addPoint(parsed, properties, bounds);
          kinds.point++;

          if (Math.abs(parsed[1]) > MAX_LATITUDE) warnings.add("polar", sourceNumber);
          if (parsed[0] === 0 && parsed[1] === 0) warnings.add("zero", sourceNumber);
        } else {
          kinds[this.#addShape(parsed, properties, bounds)]++;
          if (parsed.crossed && !feature.lookedUp) warnings.add("crossed", sourceNumber);
        }
      }
    }

    const noun = source.noun ?? "feature";
    const { style, ambiguousColumns = [], notes = [], skipped = 0, ...reported } = source.getReport?.() ?? {};

    const metadata: LayerMetadata = {
      ...EMPTY_METADATA,
      ...reported,
      featureCount: kinds.point + kinds.line + kinds.area,
      kinds,
      bbox: bounds.bbox,
      skipped: skipped + warnings.skippedCount,
      notes: [...warnings.formatNotes(noun), ...(note ? [note] : []), ...notes],
    };

    if (options.swapCoordinates === undefined)
      assertNotSwapped(warnings.getCount("swapped"), sourceNumber, metadata, noun);

    this.#sourceMetadata.push(metadata);
    this.#ambiguousColumns.push(...ambiguousColumns);
    this.#style ??= style;
  }

  finish(name: string): BuiltLayer {
    const profiles = this.#profiler.getProfiles(this.#ambiguousColumns);
    const properties = [...profiles.keys()].slice(0, MAX_LISTED_PROPERTIES).map(normalizeName);

    const bytes = this.#writer.finish(profiles);
    const metadata = { ...mergeMetadata(this.#sourceMetadata), properties };
    return { name: normalizeName(name), file: this.#file, bytes, metadata, profiles, style: this.#style };
  }

  /** Counts and profiles a feature, and returns its name. */
  #registerFeature(properties: Properties): string | null {
    if (++this.#featureCount > MAX_FEATURES) throw createLimitError(MAX_FEATURES, "features");
    this.#profiler.add(properties);

    return getFeatureName(properties, this.#profiler.nameKeys);
  }

  #addPoint(position: PositionWithHeight, properties: Properties, bounds: BboxAccumulator): void {
    const anchor: Position = [wrapLongitude(position[0]), position[1]];
    const projected = project(anchor);
    const height = position[2];

    // An anchor has no height, so such a point is stored with its geometry, as shapes are.
    const outline: NewFeature["outline"] =
      height === undefined
        ? undefined
        : { bbox: [...anchor, ...anchor], geometry: { type: "Point", coordinates: [...anchor, height] } };

    this.#writer.addFeature({
      kind: "point",
      name: this.#registerFeature(properties),
      anchor,
      properties,
      outline,
    });
    this.#writer.points.add(projected[0], projected[1], this.#featureCount);
    bounds.add(anchor[0], anchor[1], anchor[0], anchor[1]);
  }

  #addShape(
    { geometry, parts }: ParsedGeometry,
    properties: Properties,
    bounds: BboxAccumulator,
  ): GeometryKind {
    // A small TopoJSON file can reference one long arc any number of times.
    for (const { paths } of parts) for (const path of paths) this.#positionCount += path.length;
    if (this.#positionCount > MAX_POSITIONS) throw createLimitError(MAX_POSITIONS, "positions");

    const [kind, name] = [getGeometryKind(parts), this.#registerFeature(properties)];
    const { markers, shapes, anchor } = createFeatureRows(this.#featureCount, parts);
    const extents = parts.map((part) => getExtent(part.paths[0]));
    const bbox = computeBbox(extents) ?? [...anchor, ...anchor];

    this.#writer.addFeature({ kind, name, anchor, properties, outline: { bbox, geometry } });

    for (const extent of extents) bounds.add(...extent);
    for (const shape of shapes) this.#writer.addShape(shape);

    for (const marker of markers) {
      if (marker.size === 0) this.#writer.points.add(marker.x, marker.y, marker.feature);
      else this.#writer.addDot(marker);
    }

    return kind;
  }
}
