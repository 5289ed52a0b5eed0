/** Formats numbers and dates in the host's locale and time zone. */
export interface Format {
  /** Formats `value` with the `options` of `Intl.NumberFormat`. */
  number(value: number | bigint, options?: Intl.NumberFormatOptions): string;
  /** Formats `amount`, a decimal string, in the ISO 4217 `currency`. Never rounds to the currency's minor unit. */
  money(amount: string, currency: string): string;
  /** Formats `day`, such as `2027-01-31`, without time zone conversion. */
  date(day: string): string;
  /** Formats `timestamp`, an ISO 8601 string or epoch milliseconds, in the host's time zone. */
  dateTime(timestamp: string | number): string;
}

/** Creates a `Format` for `locale`. `Intl` and `getTimeZone` are not used until the first value is formatted. */
export function createFormat(locale: string, getTimeZone: () => string | undefined): Format {
  const getNumberFormat = memoize(
    (options: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, options),
  );
  const getDateFormat = memoize(
    (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options),
  );

  function formatDate(value: string | number, options: Intl.DateTimeFormatOptions): string {
    const date = new Date(value);

    return Number.isNaN(date.getTime()) ? String(value) : getDateFormat(options).format(date);
  }

  return {
    number: (value, options = {}) => getNumberFormat(options).format(value),
    date: (day) => formatDate(day, { dateStyle: "medium", timeZone: "UTC" }),
    dateTime: (timestamp) =>
      formatDate(timestamp, { dateStyle: "medium", timeStyle: "short", timeZone: getTimeZone() }),

    money(amount, currency) {
      if (!isDecimal(amount) || !/^[a-z]{3}$/i.test(currency)) return `${amount} ${currency}`;

      return getNumberFormat({ style: "currency", currency, maximumFractionDigits: 20 }).format(amount);
    },
  };
}

/** A page's first formatter is by far the slowest to create, because it loads the locale list. Does that after the next frame. */
export function preloadFormatters(host: { format: Format }): void {
  function preload(): void {
    host.format.number(0);
    host.format.date("2000-01-01");
  }

  requestAnimationFrame(() => setTimeout(preload));
}

/** Formats `count` with `format`, followed by `noun`, adding "s" for the plural: "1 row", "1,200 rows". */
export function counted(count: number, noun: string, format: Format): string {
  return `${format.number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Creating a formatter costs about 50 times as much as using one, and a grid requests one per cell. */
function memoize<Options, Formatter>(
  create: (options: Options) => Formatter,
): (options: Options) => Formatter {
  const cache = new Map<string, Formatter>();

  return (options) => {
    const key = JSON.stringify(options);
    const formatter = cache.get(key) ?? create(options);
    cache.set(key, formatter);

    return formatter;
  };
}

function isDecimal(text: string): text is `${number}` {
  return /^[+-]?\d+(\.\d+)?$/.test(text);
}
