const SECONDS_PER_DAY = 86_400;

/** The serial numbers of 1970-01-01 in Excel's two date systems. */
const UNIX_EPOCH = { 1900: 25_569, 1904: 24_107 };

/** The 1900 date system includes 29 February 1900, which did not exist. */
const FALSE_LEAP_DAY = 60;

export interface SerialOptions {
  withTime: boolean;
  calendar?: keyof typeof UNIX_EPOCH;
  /** If false, the time is rounded to the second. */
  withMilliseconds?: boolean;
}

/** Converts an Excel `serial` date to ISO 8601, or returns `undefined` outside the years 1900 to 9999. */
export function serialToIso(serial: number, options: SerialOptions): string | undefined {
  const { withTime, calendar = 1900, withMilliseconds } = options;
  if (serial < 0 || (calendar === 1900 && (serial < 1 || Math.floor(serial) === FALSE_LEAP_DAY)))
    return undefined;

  const days = serial - UNIX_EPOCH[calendar] + (calendar === 1900 && serial < FALSE_LEAP_DAY ? 1 : 0);
  const precisionMs = withMilliseconds ? 1 : 1000;
  const date = new Date(Math.round((days * SECONDS_PER_DAY * 1000) / precisionMs) * precisionMs);
  if (!(date.getUTCFullYear() <= 9999)) return undefined;

  return date.toISOString().slice(0, withTime ? (withMilliseconds ? 23 : 19) : 10);
}

/** Formats `serial`, a number of days, as HH:MM:SS. The hours can exceed 23. */
export function serialToDuration(serial: number, withMilliseconds = false): string {
  const precisionMs = withMilliseconds ? 1 : 1000;
  const milliseconds = Math.round((Math.abs(serial) * SECONDS_PER_DAY * 1000) / precisionMs) * precisionMs;
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, "0");
  const minutesAndSeconds = new Date(milliseconds % 3_600_000)
    .toISOString()
    .slice(13, withMilliseconds ? 23 : 19);

  return `${serial < 0 ? "-" : ""}${hours}${minutesAndSeconds}`;
}
