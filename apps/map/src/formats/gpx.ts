import { parseNumber } from "../style/values.ts";
import type { OpenTextStream } from "./geojson.ts";
import type { FeatureSource, SourceFeature } from "./source.ts";
import { findChild, getText, readElements, type XmlElement } from "./xml.ts";

/** Readable property names for abbreviated GPX elements. */
const PROPERTY_NAMES = new Map([
  ["desc", "description"],
  ["cmt", "comment"],
  ["ele", "elevation"],
  ["sym", "symbol"],
  ["src", "source"],
]);

const getPosition = ({ attributes }: XmlElement): unknown[] => [attributes.lon, attributes.lat];

/** Adds the text of each descendant, including extensions, to `fields` by element name. The first one wins. */
function addFields(fields: Map<string, unknown>, { children }: XmlElement): Map<string, unknown> {
  for (const child of children) {
    const name = PROPERTY_NAMES.get(child.name) ?? child.name;
    const text = child.name === "link" ? child.attributes.href : child.text.trim();

    if (!text) addFields(fields, child);
    else if (!fields.has(name)) fields.set(name, name === "elevation" ? (parseNumber(text) ?? text) : text);
  }

  return fields;
}

function toSourceFeature(element: XmlElement, geometry: object, extraProperties: object = {}): SourceFeature {
  return {
    geometry,
    properties: { ...Object.fromEntries(addFields(new Map(), element)), ...extraProperties },
  };
}

/** Reads waypoints, routes and tracks. The segments of a track form one feature. */
export function readGpx(openText: OpenTextStream, name: string): FeatureSource {
  async function* readBatches(): AsyncGenerator<SourceFeature[]> {
    let positions: unknown[] = [];
    let segments: unknown[] = [];
    let times: { start?: string; end?: string } = {};

    for await (const elements of readElements(openText, ["wpt", "rtept", "trkpt", "trkseg", "rte", "trk"])) {
      const features: SourceFeature[] = [];

      for (const element of elements) {
        if (element.name === "wpt") {
          features.push(toSourceFeature(element, { type: "Point", coordinates: getPosition(element) }));
        } else if (element.name.endsWith("pt")) {
          const time = getText(findChild(element, "time"));

          positions.push([...getPosition(element), getText(findChild(element, "ele"))]);
          if (time) times = { start: times.start ?? time, end: time };
        } else {
          if (positions.length > 0) segments.push(positions);
          positions = [];
          if (element.name === "trkseg") continue;

          const geometry =
            segments.length === 1
              ? { type: "LineString", coordinates: segments[0] }
              : { type: "MultiLineString", coordinates: segments };

          features.push(toSourceFeature(element, geometry, times));
          [segments, times] = [[], {}];
        }
      }

      yield features;
    }
  }

  return { name, readBatches };
}
