import iso from "i18n-iso-countries";
import { NAME_TYPE } from "../../src/gazetteer/model.ts";
import {
  CITY_NAMES,
  CONSTITUENT_COUNTRIES,
  COUNTRY_CODES,
  COUNTRY_NAMES,
  REGION_NAMES,
  SECONDARY_COUNTRY_NAMES,
} from "./aliases.ts";

export type TypedName = [name: string, nameType: number];

const english = new Intl.DisplayNames("en", { type: "region" });

/** Generic words that are often omitted from the name of an administrative division. */
const DIVISION_AFFIX =
  /^(state|province|region|county|republic|city|canton|departamento|provincia|département) (of|de|di|du|del) |^(greater|county|landkreis) | (state|province|region|county|prefecture|oblast|governorate|department|district|parish|voivodeship|sheng)$/i;

/** The "city" suffix of official names in China, Japan and Korea. */
const CITY_SUFFIX = /(?<=..)(市|特別市|특별시|광역시|시)$/;

const splitNames = (names = ""): string[] => names.split("|").filter((name) => name !== "");
const tagNames = (nameType: number, names: (string | undefined)[]): TypedName[] =>
  names.flatMap((name): TypedName[] => (name ? [[name, nameType]] : []));

/** Applies the German ASCII spelling: "München" becomes "Muenchen". */
const expandUmlauts = (name: string): string =>
  name.replace(/[äöü]/gi, (vowel) => `${vowel.normalize("NFD").charAt(0)}e`);

export function getCountryName(code: string): string {
  return COUNTRY_NAMES[code]?.split("|")[0] || (english.of(code) ?? code).replace(" & ", " and ");
}

export function getCountryNames(code: string): TypedName[] {
  const getIsoNames = (language: string): string[] => iso.getName(code, language, { select: "all" }) ?? [];
  const foreign = iso
    .getSupportedLanguages()
    .flatMap((language) => [
      ...getIsoNames(language),
      new Intl.DisplayNames(language, { type: "region" }).of(code) ?? "",
    ]);

  return [
    ...tagNames(NAME_TYPE.alias, [SECONDARY_COUNTRY_NAMES[code]]),
    ...tagNames(NAME_TYPE.main, [english.of(code), ...getIsoNames("en"), ...splitNames(COUNTRY_NAMES[code])]),
    ...tagNames(NAME_TYPE.code, [
      code,
      iso.alpha2ToAlpha3(code),
      iso.alpha2ToNumeric(code),
      COUNTRY_CODES[code],
    ]),
    ...tagNames(NAME_TYPE.code, [iso.alpha2ToNumeric(code)?.replace(/^0+/, "")]),
    ...tagNames(NAME_TYPE.foreign, [
      ...foreign,
      ...foreign.map(expandUmlauts),
      ...splitNames(CONSTITUENT_COUNTRIES[code]),
    ]),
  ];
}

export function getDivisionNames(country: string, name: string, postal?: string): TypedName[] {
  const variants = [
    name,
    name.replace(DIVISION_AFFIX, ""),
    ...splitNames(REGION_NAMES[`${country} ${name}`]),
  ];
  const isCode = (alias: string): boolean => /^[A-Z]{2,3}$/.test(alias);

  return [
    ...tagNames(
      NAME_TYPE.main,
      [...variants, ...variants.map(expandUmlauts)].filter((alias) => !isCode(alias)),
    ),
    ...tagNames(NAME_TYPE.code, [...variants.filter(isCode), postal, postal && `${country}-${postal}`]),
  ];
}

export function getCityNames(
  country: string,
  name: string,
  aliases: string[],
  isLargest: boolean,
): TypedName[] {
  return [
    ...tagNames(NAME_TYPE.main, [
      name,
      expandUmlauts(name),
      ...(isLargest ? splitNames(CITY_NAMES[`${country} ${name}`]) : []),
    ]),
    ...tagNames(NAME_TYPE.alias, [...aliases, ...aliases.map(expandUmlauts), name.replace(/ \(.*\)$/, "")]),
    ...tagNames(
      NAME_TYPE.alias,
      aliases.map((alias) => alias.replace(CITY_SUFFIX, "")),
    ),
  ];
}
