import { counted } from "@oriel/tabular/wording";
import type { OpenTextStream } from "./geojson.ts";
import type { FeatureSource, SourceFeature } from "./source.ts";
import { findChild, getChildren, getText, readElements, type XmlElement } from "./xml.ts";

const OVERLAYS = ["GroundOverlay", "PhotoOverlay", "ScreenOverlay"];

/** Removed from the tree when they close, because a file can have one per placemark. */
const DISCARDED_ELEMENTS = ["Style", "StyleMap"];

/** KML separates tuples by whitespace and allows none inside, but Google Earth accepts "1, 2", so this does too. */
function parsePositions(element: XmlElement | undefined): string[][] {
  const tuples = getText(findChild(element, "coordinates"))?.split(/\s+/).join(" ");

  return (tuples?.replace(/ ?, ?/g, ",").split(" ") ?? []).map((tuple) => tuple.split(","));
}

function parseRings(polygon: XmlElement, boundaryName: string): string[][][] {
  return getChildren(polygon, boundaryName).flatMap((boundary) =>
    getChildren(boundary, "LinearRing").map(parsePositions),
  );
}

function parseTrack(track: XmlElement): object {
  // An empty `coord` is a timestamp with an unknown position.
  const positions = getChildren(track, "coord").flatMap((coord) => {
    const text = getText(coord);

    return text === undefined ? [] : [text.split(/[\s,]+/)];
  });

  return positions.length === 1
    ? { type: "Point", coordinates: positions[0] }
    : { type: "LineString", coordinates: positions };
}

function parseGeometries(parent: XmlElement): object[] {
  return parent.children.flatMap((element) => {
    switch (element.name) {
      case "Point":
        return { type: "Point", coordinates: parsePositions(element)[0] };
      case "LineString":
      case "LinearRing":
        return { type: "LineString", coordinates: parsePositions(element) };
      case "Polygon":
        return {
          type: "Polygon",
          coordinates: [...parseRings(element, "outerBoundaryIs"), ...parseRings(element, "innerBoundaryIs")],
        };
      case "Model":
        return {
          type: "Point",
          coordinates: ["longitude", "latitude", "altitude"].map((axis) =>
            getText(findChild(element, "Location", axis)),
          ),
        };
      case "Track":
        return parseTrack(element);
      case "MultiGeometry":
      case "MultiTrack":
        return parseGeometries(element);
      default:
        return [];
    }
  });
}

function toSourceFeature(placemark: XmlElement): SourceFeature {
  const getField = (...path: string[]): string | undefined => getText(findChild(placemark, ...path));
  const data = findChild(placemark, "ExtendedData");
  const folder = placemark.parent?.name === "Folder" ? placemark.parent : undefined;

  const standardFields = {
    name: getField("name"),
    description: getField("description"),
    address: getField("address"),
    phone: getField("phoneNumber"),
    time: getField("TimeStamp", "when"),
    begin: getField("TimeSpan", "begin"),
    end: getField("TimeSpan", "end"),
    folder: getText(findChild(folder, "name")),
  };

  const fields: [string | undefined, string | undefined][] = Object.entries(standardFields);

  for (const field of getChildren(data, "Data"))
    fields.push([field.attributes.name, getText(findChild(field, "value"))]);
  for (const field of getChildren(data, "SchemaData").flatMap((schema) =>
    getChildren(schema, "SimpleData"),
  )) {
    fields.push([field.attributes.name, getText(field)]);
  }

  const geometries = parseGeometries(placemark);

  return {
    geometry: geometries.length > 1 ? { type: "GeometryCollection", geometries } : geometries[0],
    properties: Object.fromEntries(fields.flatMap(([name, value]) => (name && value ? [[name, value]] : []))),
  };
}

export function readKml(openText: OpenTextStream, name: string): FeatureSource {
  let [overlayCount, linkCount] = [0, 0];

  async function* readBatches(): AsyncGenerator<SourceFeature[]> {
    for await (const elements of readElements(openText, [
      "Placemark",
      "NetworkLink",
      ...OVERLAYS,
      ...DISCARDED_ELEMENTS,
    ])) {
      overlayCount += elements.filter(({ name }) => OVERLAYS.includes(name)).length;
      linkCount += elements.filter(({ name }) => name === "NetworkLink").length;

      yield elements.filter(({ name }) => name === "Placemark").map(toSourceFeature);
    }
  }

  const getReport = (): { notes: string[] } => ({
    notes: [
      ...(overlayCount > 0
        ? [`${counted(overlayCount, "image overlay")} not shown: the map draws no images.`]
        : []),
      ...(linkCount > 0
        ? [`${counted(linkCount, "network link")} not followed: download the linked KML itself.`]
        : []),
    ],
  });

  return { name, readBatches, getReport };
}
