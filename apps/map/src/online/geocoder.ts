import { OrielError, type Context } from "@oriel/core";
import * as z from "zod";
import { Address, MAX_ADDRESS_LENGTH } from "../schemas/address.ts";
import { getOrFetch } from "./geocoder-cache.ts";
import { ServiceClient } from "./service-client.ts";
import { getStreetSettings, type OnlineSettings } from "./settings.ts";

const MAX_QUEUED_REQUESTS = 20;
const MAX_RESULTS = 5;

const createDegreesSchema = (limit: number): z.ZodType<number> =>
  z.union([z.number(), z.string().trim().min(1).transform(Number)]).pipe(z.number().min(-limit).max(limit));

/** Nominatim returns numbers as strings, and a bbox as south, north, west, east. */
const NominatimResponse = z.array(
  z.object({
    display_name: z.string(),
    lat: createDegreesSchema(90),
    lon: createDegreesSchema(180),
    boundingbox: z
      .tuple([
        createDegreesSchema(90),
        createDegreesSchema(90),
        createDegreesSchema(180),
        createDegreesSchema(180),
      ])
      .optional(),
  }),
);

const service = new ServiceClient("address search service", "--geocoder-url");
let queuedCount = 0;

async function fetchAddresses(query: string, online: OnlineSettings): Promise<Address[]> {
  const url = URL.parse(online.geocoderUrl);
  if (!url) throw service.createError("has no valid URL. Check --geocoder-url");

  url.pathname = url.pathname.replace(/(\/search)?\/?$/, "/search");
  url.searchParams.set("q", query);
  url.searchParams.set("format", "json");
  url.searchParams.set("limit", String(MAX_RESULTS));

  const places = await service.fetchJson(url.href, online, NominatimResponse);

  return places.slice(0, MAX_RESULTS).map(({ display_name: name, lat, lon, boundingbox }) => {
    const [south, north, west, east] = boundingbox ?? [lat, lat, lon, lon];

    return { name: name.slice(0, MAX_ADDRESS_LENGTH), lat, lon, bbox: [west, south, east, north] };
  });
}

/** Returns the addresses that match `text`, best first. It sends `text` to the geocoder, so it requires `--online`. */
export async function searchAddresses(
  text: string,
  context: Pick<Context, "flags" | "signal" | "db" | "user">,
): Promise<Address[]> {
  const { online } = getStreetSettings(context);

  if (!online) {
    throw new OrielError(
      "unavailable",
      "Address search is off, and nothing was sent. The user can start the map server with --online. " +
        "find_place knows countries and cities without it.",
    );
  }

  const query = text.normalize().replace(/\s+/g, " ").trim();
  if (queuedCount >= MAX_QUEUED_REQUESTS)
    throw service.createError(`takes one search a second, and ${MAX_QUEUED_REQUESTS} are waiting`);

  queuedCount++;
  const response = await getOrFetch(context, `${online.geocoderUrl} ${query.toLowerCase()}`, async () =>
    JSON.stringify(await fetchAddresses(query, online)),
  ).finally(() => queuedCount--);

  return Address.array().parse(JSON.parse(response));
}
