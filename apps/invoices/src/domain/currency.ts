import { data as currencies } from "currency-codes";

const DOLLARS =
  "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP JMD TTD BSD BBD BZD BMD KYD XCD FJD NAD BND";
const KRONOR = "SEK NOK DKK ISK";
const FRANCS = "CHF XOF XAF XPF";
const RUPEES = "INR PKR LKR NPR MUR";

/** Currency symbols and names in upper case, with the ISO 4217 codes that each can denote. */
const CURRENCY_SYMBOLS: [symbols: string, codes: string][] = [
  ["€ EURO EUROS", "EUR"],
  ["£ STERLING", "GBP"],
  ["ZŁ", "PLN"],
  ["KČ", "CZK"],
  ["FT FORINT", "HUF"],
  ["LEI", "RON"],
  ["ЛВ", "BGN"],
  ["₴ ГРН", "UAH"],
  ["₽ РУБ", "RUB"],
  ["₺ TL", "TRY"],
  ["₪ NIS", "ILS"],
  ["₹", "INR"],
  ["₩ 원", "KRW"],
  ["฿", "THB"],
  ["₫", "VND"],
  ["₱", "PHP"],
  ["₦", "NGN"],
  ["円 YEN", "JPY"],
  ["RMB", "CNY"],
  ["RM", "MYR"],
  ["RP", "IDR"],
  ["R", "ZAR"],
  ["SFR FRANKEN", "CHF"],
  ["US$", "USD"],
  ["C$ CA$", "CAD"],
  ["A$ AU$", "AUD"],
  ["NZ$", "NZD"],
  ["S$ SG$", "SGD"],
  ["HK$", "HKD"],
  ["NT$", "TWD"],
  ["MX$", "MXN"],
  ["R$", "BRL"],
  ["$ DOLLAR DOLLARS", DOLLARS],
  ["KR KRONOR KRONER", KRONOR],
  ["FR FRANCS", FRANCS],
  ["RS RUPEES", RUPEES],
  ["¥", "JPY CNY"],
  ["元", "CNY TWD"],
];

const MINOR_DIGITS = new Map(currencies.map(({ code, digits }) => [code, digits]));
const CODES_BY_SYMBOL = new Map(
  CURRENCY_SYMBOLS.flatMap(([symbols, codes]) =>
    symbols.split(" ").map((symbol) => [symbol, codes.split(" ")] as const),
  ),
);

export function isCurrency(code: string): boolean {
  return MINOR_DIGITS.has(code);
}

export function getMinorDigits(currency: string): number {
  return MINOR_DIGITS.get(currency) ?? 2;
}

/** Returns the ISO 4217 codes that `symbol` (a code, sign or name, in any letter case) can denote. */
export function findCurrencyCodes(symbol: string): string[] {
  const upperCase = symbol.toUpperCase();
  return isCurrency(upperCase) ? [upperCase] : (CODES_BY_SYMBOL.get(upperCase) ?? []);
}
