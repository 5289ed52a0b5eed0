import * as z from "zod";

export const MAX_ADDRESS_LENGTH = 300;
export const ADDRESS_CREDIT = "© OpenStreetMap contributors, ODbL";

export const Address = z.object({
  name: z.string(),
  lat: z.number(),
  lon: z.number(),
  bbox: z.array(z.number()).length(4).describe("West, south, east, north"),
});
export type Address = z.infer<typeof Address>;
