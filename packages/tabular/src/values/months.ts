const LOCALES = ["en-US", "en-GB", "de", "de-AT", "fr", "es", "it", "nl", "pt", "sv", "da"];

let monthsByName: Map<string, number> | undefined;

function normalizeMonthName(name: string): string {
  return name.toLowerCase().replace(/\.$/, "");
}

function buildMonthIndex(): Map<string, number> {
  const monthNumbers = new Map([["mrz", 3]]);

  for (const locale of LOCALES) {
    for (const month of ["long", "short"] as const) {
      const format = new Intl.DateTimeFormat(locale, { month, timeZone: "UTC" });

      for (let index = 0; index < 12; index++) {
        monthNumbers.set(normalizeMonthName(format.format(Date.UTC(2001, index))), index + 1);
      }
    }
  }

  return monthNumbers;
}

/** Returns the one-based month of a full or abbreviated `name` in a Western European language. */
export function parseMonthName(name: string): number | undefined {
  monthsByName ??= buildMonthIndex();

  return monthsByName.get(normalizeMonthName(name));
}
