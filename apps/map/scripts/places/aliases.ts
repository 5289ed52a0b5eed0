// Common names that the source data lacks. Lists are separated by "|".

/** Keyed by ISO code. The first name, unless empty, is the display name. */
export const COUNTRY_NAMES: Record<string, string> = {
  AE: "|Emirates",
  BA: "Bosnia and Herzegovina|Bosnia|BiH",
  BN: "Brunei",
  BO: "Bolivia|Bolivia (Plurinational State of)",
  BQ: "Caribbean Netherlands",
  BS: "Bahamas",
  BY: "|Byelorussia",
  CD: "DR Congo|DRC|Congo-Kinshasa|Congo, Dem. Rep.|Congo, Democratic Republic of the|Congo (DRC)|Zaire",
  CG: "Republic of the Congo|Congo-Brazzaville|Congo, Rep.",
  CI: "Côte d’Ivoire",
  CN: "China|PRC|Mainland China|China, Mainland",
  CV: "Cabo Verde|Cape Verde",
  CZ: "Czechia",
  DE: "|Federal Republic of Germany",
  EG: "|Egypt, Arab Rep.",
  FM: "Micronesia|Micronesia, Fed. Sts.|Federated States of Micronesia",
  GB: "United Kingdom|Britain|United Kingdom of Great Britain and Northern Ireland",
  HK: "Hong Kong|Hong Kong SAR|Hong Kong SAR, China|Hong Kong, China|China, Hong Kong SAR",
  IE: "|Republic of Ireland|Éire",
  IR: "Iran|Iran, Islamic Rep.|Iran (Islamic Republic of)",
  KG: "|Kyrgyz Republic",
  KP: "North Korea|DPRK|Korea, North|Korea, Dem. People's Rep.|Korea, Democratic People's Republic of|Democratic People's Republic of Korea|Korea",
  KR: "South Korea|Korea, South|S. Korea|Korea",
  LA: "Laos|Lao PDR",
  MD: "Moldova|Republic of Moldova",
  MK: "North Macedonia|Macedonia|FYROM|Macedonia, FYR",
  MM: "Myanmar|Burma",
  MO: "Macao|Macau|Macao SAR|Macao SAR, China|China, Macao SAR",
  NL: "|Holland|Kingdom of the Netherlands",
  PS: "Palestine|West Bank and Gaza|Palestine, State of|Palestinian Territory|Occupied Palestinian Territory",
  SA: "|KSA",
  SK: "|Slovak Republic",
  SY: "Syria",
  SZ: "Eswatini|Swaziland",
  TL: "|East Timor",
  TW: "|Chinese Taipei|Taiwan, China|Republic of China",
  TZ: "|Tanzania, United Republic of",
  US: "United States|America",
  VA: "Vatican City|Vatican|Holy See",
  VE: "|Venezuela, RB|Venezuela (Bolivarian Republic of)",
  VG: "|BVI",
  VI: "|USVI|Virgin Islands (U.S.)|United States Virgin Islands",
  VN: "Vietnam",
  YE: "|Yemen, Rep.",
};

/** Non-ISO codes: Eurostat uses EL for Greece, and the World Bank uses XKX for Kosovo. */
export const COUNTRY_CODES: Record<string, string> = { GR: "EL", XK: "XKX" };

/** Names that ISO and the UN assign to another country, which therefore ranks first. */
export const SECONDARY_COUNTRY_NAMES: Record<string, string> = { CD: "Congo" };

/** In a country column these match the sovereign state. Elsewhere they are regions. */
export const CONSTITUENT_COUNTRIES: Record<string, string> = {
  GB: "England|Scotland|Wales|Northern Ireland",
};

/** Keyed by country code and source name. An uppercase name is a postal abbreviation. */
export const REGION_NAMES: Record<string, string> = {
  "AT Carinthia": "Kärnten",
  "AT Lower Austria": "Niederösterreich",
  "AT Styria": "Steiermark",
  "AT Tyrol": "Tirol",
  "AT Upper Austria": "Oberösterreich",
  "AU Australian Capital Territory": "ACT",
  "AU New South Wales": "NSW",
  "AU Queensland": "QLD",
  "AU Tasmania": "TAS",
  "AU Victoria": "VIC",
  "DE Bavaria": "Bayern",
  "DE Hesse": "Hessen",
  "DE Lower Saxony": "Niedersachsen",
  "DE North Rhine-Westphalia": "Nordrhein-Westfalen|NRW",
  "DE Rheinland-Pfalz": "Rhineland-Palatinate",
  "DE Saxony": "Sachsen",
  "DE Saxony-Anhalt": "Sachsen-Anhalt",
  "DE Thuringia": "Thüringen",
  "ES Andalusia": "Andalucía",
  "ES Basque Country": "País Vasco|Euskadi",
  "ES Catalonia": "Cataluña|Catalunya",
  "FR Brittany": "Bretagne",
  "FR Normandy": "Normandie",
  "IT Apulia": "Puglia",
  "IT Lombardy": "Lombardia",
  "IT Piedmont": "Piemonte",
  "IT Sardinia": "Sardegna",
  "IT Sicily": "Sicilia",
  "IT Tuscany": "Toscana",
  "US District of Columbia": "Washington DC",
};

/** Keyed by country code and source name. They are main names of the most populous city with that key. */
export const CITY_NAMES: Record<string, string> = {
  "DE Frankfurt am Main": "Frankfurt",
  "MX Mexico City": "CDMX",
  "SA Makkah": "Mecca",
  "US Los Angeles": "LA",
  "US New York City": "New York|NYC",
  "US San Francisco": "SF",
  "US Washington": "Washington DC",
  "VN Ho Chi Minh City": "Saigon|HCMC",
};
