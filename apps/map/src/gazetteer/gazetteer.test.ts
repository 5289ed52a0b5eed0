import iso from "i18n-iso-countries";
import { expect, test } from "vitest";
import { APP_DIR, importInput } from "../../test/features.ts";
import { openGazetteer } from "./gazetteer.ts";
import { getAlternatives, lookUpPlace } from "./lookup.ts";
import { formatFullName } from "./model.ts";

const gazetteer = openGazetteer(APP_DIR);
const findPlaces = (query, kind?) => lookUpPlace(gazetteer, query, { kind });

test.each([
  ["München|MUNCHEN|Muenchen|München, Bayern|80331 München", "Munich, Bavaria, Germany"],
  ["Warszawa|warsaw poland", "Warsaw, Mazovia, Poland"],
  ["東京|Tōkyō|東京、日本", "Tokyo, Japan"],
  ["Lodz|Łódź", "Łódź, Łódź Voivodeship, Poland"],
  ["Paris, Texas|Paris TX|paris (tx)|Paris, TX 75460, USA", "Paris, Texas, United States"],
  ["Córdoba, Spain|cordoba, España|Cordoba, ES", "Córdoba, Andalusia, Spain"],
  ["New York|NYC|New York, NY", "New York City, New York, United States"],
  ["Washington, D.C.|Washington DC, USA", "Washington, District of Columbia, United States"],
  ["Saint Louis, MO|St Louis", "St. Louis, Missouri, United States"],
  ["Wien|Vienna", "Vienna, Austria"],
  ["Granada", "Granada, Andalusia, Spain"],
  ["Texas", "Texas, United States"],
  ["Bali", "Bali, Indonesia"],
  ["UK|U.K.|GBR|Great Britain|Vereinigtes Königreich", "United Kingdom"],
  ["Korea, Republic of|Korea, Rep.|대한민국", "South Korea"],
  ["Congo|Congo, Rep.", "Republic of the Congo"],
  ["NA", "Namibia"],
  ["大阪|大阪市", "Osaka, Japan"],
  ["LA|L.A.", "Los Angeles, California, United States"],
  ["ULM", "Ulm, Baden-Wurttemberg, Germany"],
  ["Washington State|State of Washington|Washington State, USA", "Washington, United States"],
  ["Kent|Kent, England", "Kent, England, United Kingdom"],
  ["Cook County, IL", "Cook County, Illinois, United States"],
  ["Leeds", "Leeds, England, United Kingdom"],
  ["Heathrow, Florida", "Heathrow, Florida, United States"],
  ["Hafnarfjordur|Hafnarfjörður", "Hafnarfjörður, Capital Region, Iceland"],
])("%s is %s", (queries, place) => {
  for (const query of queries.split("|"))
    expect([query, formatFullName(findPlaces(query)[0])]).toEqual([query, place]);
});

test.each([
  "Paris, Germany",
  "Paris, Nowhere",
  "Pariss",
  "West Texas",
  "10 Downing Street, London",
  "Africa",
  "Middle East",
  "Java",
  "EU",
  "APAC",
  "MAD",
  "N/A",
  "no",
  "12",
  "",
  "%",
])("%j is not found", (query) => {
  expect(findPlaces(query)).toEqual([]);
});

test("only close alternatives are listed", () => {
  const getAlternativeNames = (query) => getAlternatives(findPlaces(query)).map(formatFullName);

  expect(getAlternativeNames("Springfield")).toContain("Springfield, Illinois, United States");
  expect(getAlternativeNames("Georgia")).toEqual(["Georgia, United States"]);
  expect(["Paris", "London", "Singapore", "Córdoba, Spain"].flatMap(getAlternativeNames)).toEqual([]);
});

test("an unqualified name that matches only a small town gets a warning", async () => {
  const { notes } = await importInput({ places: ["Zermatt", "Capri, Italy", "Lyon"] });

  expect(notes).toEqual([
    'Check 1 name that only a small town has: "Zermatt" is shown as Zermatt, Valais, Switzerland.',
  ]);
});

test.each([
  ["a landmark word", "Mount Rainier|Lake Como|Golden Gate|The White House|Black Forest|Cape Horn|Duomo"],
  ["a village in a namesake region", "Yale|Elba|Skye|Piccadilly|Waikiki|Thames|Delphi|Snowdon"],
  ["one village of several", "Volga"],
  ["a large namesake", "Alhambra|Rialto|Troy|Westminster|Bethlehem"],
  ["only a country", "Central Park, USA|Alhambra, Spain"],
  ["a state that is also a city", "Mount Rainier, Washington"],
  ["an owner", "University of Florida"],
])("a name with %s is not placed at a town", async (_, names) => {
  const places = names.split("|");

  expect(await importInput({ places })).toMatchObject({ featureCount: 0, unresolved: places });
});

test("a doubtful name is reported in a note, and is placed once it is marked as a town", async () => {
  const readColumn = (heading) => importInput({ rows: [[heading], ["Lake Geneva"], ["Lyon"]] });
  const towns = [
    "Lake Geneva, Wisconsin",
    "Hyde Park, London",
    "Yale, USA",
    "Sparta, Greece",
    "Salt Lake City",
  ];

  expect(await readColumn("Destination")).toMatchObject({
    unresolved: ["Lake Geneva"],
    notes: expect.arrayContaining([expect.stringContaining("(Lake Geneva, Wisconsin, United States)")]),
  });
  expect((await readColumn("City")).featureCount).toBe(2);
  expect((await importInput({ places: towns })).featureCount).toBe(towns.length);
  expect((await importInput({ places: ["Alhambra"] }, { placeKind: "city" })).featureCount).toBe(1);
  expect((await importInput({ places: ["Aspen"] }, { within: "Colorado" })).featureCount).toBe(1);
});

test("a town with a landmark word is placed outside namesake regions", async () => {
  const places = [
    "Schwäbisch Hall",
    "Bexhill-on-Sea",
    "Hall in Tirol, Austria",
    "L'Isle-sur-la-Sorgue",
    "Opera",
  ];

  expect(await importInput({ places })).toMatchObject({ featureCount: 4, unresolved: ["Opera"] });
});

test("a name in a field called city or town skips the landmark check", async () => {
  const places = [
    { name: "Shop", city: "Aspen" },
    { Town: "Menlo Park", country: "USA" },
    { place: "Aspen" },
  ];

  expect(await importInput({ places })).toMatchObject({ featureCount: 2, unresolved: ["Aspen"] });
});

test("every inhabited country is found by its ISO codes and its English name", () => {
  const uninhabited = ["BV", "UM"];

  for (const [code, name] of Object.entries(iso.getNames("en")).filter(
    ([code]) => !uninhabited.includes(code),
  )) {
    for (const query of [code, iso.alpha2ToAlpha3(code), iso.alpha2ToNumeric(code), name]) {
      expect([query, findPlaces(query, "country")[0]?.countryCode]).toEqual([query, code]);
    }
  }
});

test.each([
  ["Fiji", [174.6, -21.7, -178.3, -12.5]],
  ["Russia", [19.6, 41.2, -169.7, 81.9]],
  ["France", [-4.8, 41.4, 9.6, 51.1]],
  ["Antarctica", [-180, -90, 180, -60.5]],
])("%s has its own bounds", async (name, bbox) => {
  expect((await importInput({ places: [name] })).bbox).toEqual(bbox.map((side) => expect.closeTo(side, 0)));
});
