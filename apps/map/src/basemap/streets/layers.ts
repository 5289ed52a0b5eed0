// Maps the layers of the Protomaps (versions 3 and 4) and OpenMapTiles schemas to base map layers and labels.
import type { BaseLayer, LabelKind } from "../../schemas/basemap.ts";

type Properties = Record<string, string | number | boolean>;

const invertTable = <Category extends string>(
  table: Partial<Record<Category, string>>,
): Map<unknown, Category> =>
  new Map(
    // `Object.entries` widens the keys to `string`.
    (Object.entries(table) as [Category, string][]).flatMap(([category, values]) =>
      values.split(" ").map((value) => [value, category]),
    ),
  );

const ROAD_LAYERS = invertTable<BaseLayer>({
  motorway: "highway motorway trunk",
  road: "major_road medium_road primary secondary tertiary",
  street: "minor_road minor service busway raceway",
  path: "path track",
  rail: "rail transit",
});

const LANDCOVER_LAYERS = invertTable<BaseLayer>({
  green:
    "wood forest grass grassland meadow scrub park garden golf_course cemetery pitch playground recreation_ground",
});

const BOUNDARY_LAYERS = invertTable<BaseLayer>({ border: "country 2", region: "region 3 4" });

const PLACE_LABEL_KINDS = invertTable<LabelKind>({
  city: "city",
  town: "town village locality",
  district: "hamlet borough suburb quarter macrohood neighbourhood",
});

const getFeatureClass = (properties: Properties): string =>
  String(properties.class ?? properties.kind ?? properties["pmap:kind"] ?? properties.admin_level);

const isUnderground = ({ brunnel, is_tunnel, tunnel }: Properties): boolean =>
  brunnel === "tunnel" || Boolean(is_tunnel ?? tunnel);

function classifyRoad(properties: Properties, isArea: boolean): BaseLayer | undefined {
  const baseLayer = isArea ? undefined : ROAD_LAYERS.get(getFeatureClass(properties));

  return isUnderground(properties) && (baseLayer === "rail" || baseLayer === "path") ? undefined : baseLayer;
}

const classifyWater: Classifier = (properties, isArea) =>
  isUnderground(properties) ? undefined : isArea ? "water" : "river";
const classifyLandcover: Classifier = (properties, isArea) =>
  isArea ? LANDCOVER_LAYERS.get(getFeatureClass(properties)) : undefined;
const classifyBoundary: Classifier = (properties) =>
  properties.maritime ? undefined : BOUNDARY_LAYERS.get(getFeatureClass(properties));
const classifyBuilding: Classifier = (_, isArea) => (isArea ? "building" : undefined);

type Classifier = (properties: Properties, isArea: boolean) => BaseLayer | undefined;

const CLASSIFIERS = new Map<string, Classifier>(
  Object.entries({
    water: classifyWater,
    waterway: classifyWater,
    landcover: classifyLandcover,
    landuse: classifyLandcover,
    natural: classifyLandcover,
    roads: classifyRoad,
    transportation: classifyRoad,
    boundaries: classifyBoundary,
    boundary: classifyBoundary,
    buildings: classifyBuilding,
    building: classifyBuilding,
  }),
);

const PLACE_LAYERS = ["place", "places"];
const STREET_NAME_LAYERS = ["roads", "transportation_name"];

export function isKnownLayer(layer: string): boolean {
  return CLASSIFIERS.has(layer) || PLACE_LAYERS.includes(layer) || STREET_NAME_LAYERS.includes(layer);
}

export function getBaseLayer(layer: string, properties: Properties, isArea: boolean): BaseLayer | undefined {
  return CLASSIFIERS.get(layer)?.(properties, isArea);
}

/** Returns a feature's label: the local name for a street, and the English name for a place, as on the offline map. */
export function getLabel(
  layer: string,
  properties: Properties,
): { kind: LabelKind; text: string } | undefined {
  const { name, "name:en": english = name } = properties;
  if (typeof name !== "string") return undefined;

  if (STREET_NAME_LAYERS.includes(layer)) {
    return ["motorway", "road", "street"].includes(classifyRoad(properties, false) ?? "")
      ? { kind: "street", text: name }
      : undefined;
  }

  const detail = properties.kind_detail ?? properties["pmap:kind_detail"];
  const kind =
    PLACE_LAYERS.includes(layer) &&
    (PLACE_LABEL_KINDS.get(detail) ?? PLACE_LABEL_KINDS.get(getFeatureClass(properties)));

  return kind ? { kind, text: String(english) } : undefined;
}
