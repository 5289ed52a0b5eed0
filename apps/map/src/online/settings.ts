import type { Context } from "@oriel/core";

const DEFAULT_TILES_URL = "https://tiles.openfreemap.org/planet";
const DEFAULT_GEOCODER_URL = "https://nominatim.openstreetmap.org";

export const streetFlags = {
  pmtiles: {
    value: "FILE",
    help: "Draw streets from a local PMTiles file (Protomaps or OpenMapTiles layers)",
  },
  online: { help: "Fetch street tiles and search addresses online. Without it, nothing is sent anywhere" },
  "tiles-url": {
    value: "URL",
    help: `With --online: a TileJSON or a {z}/{x}/{y} address (${DEFAULT_TILES_URL})`,
  },
  "geocoder-url": {
    value: "URL",
    help: `With --online: a Nominatim-compatible service (${DEFAULT_GEOCODER_URL})`,
  },
  contact: { value: "EMAIL", help: "With --online: how those services can reach you" },
};

export interface OnlineSettings {
  tilesUrl: string;
  geocoderUrl: string;
  userAgent: string;
}

interface StreetSettings {
  pmtilesFile?: string;
  online?: OnlineSettings;
}

export function getStreetSettings({ flags }: Pick<Context, "flags">): StreetSettings {
  const getStringFlag = (name: keyof typeof streetFlags): string | undefined =>
    typeof flags[name] === "string" ? flags[name] : undefined;

  // A header value must be printable ASCII.
  const contact = getStringFlag("contact")?.replace(/[^ -~]|[()]/g, "");
  const online = {
    tilesUrl: getStringFlag("tiles-url") ?? DEFAULT_TILES_URL,
    geocoderUrl: getStringFlag("geocoder-url") ?? DEFAULT_GEOCODER_URL,
    userAgent: `oriel-map/0.1 (${contact ?? "an MCP map app"})`,
  };

  return { pmtilesFile: getStringFlag("pmtiles"), online: flags.online === true ? online : undefined };
}
