export const RUN_FORMATS = ["sepa", "csv"] as const;
export type RunFormat = (typeof RUN_FORMATS)[number];

export const FORMAT_NAMES: Record<RunFormat, string> = { sepa: "SEPA", csv: "CSV" };
