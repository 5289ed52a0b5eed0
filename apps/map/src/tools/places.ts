import { quoted, tool } from "@oriel/core";
import * as z from "zod";
import { openGazetteer } from "../gazetteer/gazetteer.ts";
import { getAlternatives, lookUpPlace } from "../gazetteer/lookup.ts";
import { searchAddresses } from "../online/geocoder.ts";
import { formatPlaces } from "../presenters/places.ts";
import { Address, ADDRESS_CREDIT, MAX_ADDRESS_LENGTH } from "../schemas/address.ts";
import { PLACE_KINDS, PlaceSearchResult } from "../schemas/place.ts";

const MAX_LISTED_PLACES = 10;

export const placeTools = {
  find_place: tool({
    title: "Find a place",
    description: "Look up a country, state or city offline, in English or by a local name.",
    input: z.object({
      query: z.string().max(200).describe('Such as "München" or "Paris, Texas"'),
      kind: z.enum(PLACE_KINDS).optional(),
    }),
    output: PlaceSearchResult,
    readOnly: true,
    examples: [{ query: "Córdoba" }],
    run({ query, kind }, { appDir }) {
      const matches = lookUpPlace(openGazetteer(appDir), query, { kind });

      return {
        query,
        places: matches.slice(0, MAX_LISTED_PLACES),
        ambiguous: getAlternatives(matches).length > 0,
        doubtful: matches[0]?.doubtful ?? false,
      };
    },
    text: formatPlaces,
  }),

  find_address: tool({
    title: "Find an address online",
    description:
      "Find one street address or landmark. It sends the query to an online service, and works only if the " +
      "server was started with --online. Not for lists. For countries and cities, use find_place.",
    input: z.object({ query: z.string().trim().min(1).max(MAX_ADDRESS_LENGTH) }),
    output: z.object({ addresses: z.array(Address).describe("Best first"), credit: z.string() }),
    readOnly: true,
    openWorld: true,
    async run({ query }, context) {
      return { addresses: await searchAddresses(query, context), credit: ADDRESS_CREDIT };
    },
    text: ({ addresses, credit }) =>
      addresses.length === 0
        ? "No address matches."
        : [
            ...addresses.map(
              ({ name, lat, lon }) => `- ${quoted(name, MAX_ADDRESS_LENGTH)} at lat ${lat}, lon ${lon}`,
            ),
            credit,
          ].join("\n"),
  }),
};
