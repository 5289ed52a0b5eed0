import * as z from "zod";

export const MAX_SEPA_NAME = 70;

const trimmedString = (maxLength: number): z.ZodString => z.string().trim().max(maxLength);

export const Payer = z.object({
  name: trimmedString(MAX_SEPA_NAME),
  account: trimmedString(50).describe("An IBAN; for a CSV file, any account number"),
  bic: trimmedString(20).optional(),
  address: z
    .object({
      street: trimmedString(70),
      postcode: trimmedString(16),
      town: trimmedString(35),
      country: trimmedString(2),
    })
    .optional()
    .describe("Needed for SEPA transfers that leave the EEA. The country is a code, such as DE"),
});

export type Payer = z.infer<typeof Payer>;
