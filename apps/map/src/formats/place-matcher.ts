import { OrielError, quoted } from "@oriel/core/worker";
import { counted } from "@oriel/tabular/wording";
import type { Gazetteer } from "../gazetteer/gazetteer.ts";
import { getAlternatives, lookUpPlace, type LookupOptions, type PlaceMatch } from "../gazetteer/lookup.ts";
import { formatFullName, GAZETTEER_CREDIT, getSovereignCode } from "../gazetteer/model.ts";
import { MAX_VILLAGE_WEIGHT } from "../gazetteer/namesakes.ts";
import { getFeatureName, normalizeName } from "../properties/names.ts";
import type { AmbiguousName } from "../schemas/map.ts";
import type { SourceFeature, SourceReport } from "./source.ts";

/** The feature property that contains the full name of the matched place. */
export const FOUND_AS = "Found as";

const LIMITS = { names: 50, alternatives: 3, itemsPerNote: 8 };

const formatList = (items: string[]): string =>
  items.slice(0, LIMITS.itemsPerNote).join("; ") + (items.length > LIMITS.itemsPerNote ? "; …" : ".");

/** Matches the place names of one source, with caching, and collects the unresolved and ambiguous ones. */
export class PlaceMatcher {
  readonly #gazetteer: Gazetteer;
  readonly #options: LookupOptions;
  readonly #likelyCountry: string | undefined;
  readonly #cache = new Map<string, PlaceMatch | null>();
  readonly #drawnAreaIds = new Set<number>();
  readonly #reported = { unresolved: new Array<string>(), ambiguous: new Array<AmbiguousName>() };
  readonly #villages: string[] = [];
  readonly #namesakes: string[] = [];
  readonly #counts = { unresolvedCount: 0, ambiguousCount: 0 };

  /** A match in `likelyCountry` takes priority over all others. */
  constructor(gazetteer: Gazetteer, options: LookupOptions, likelyCountry?: string) {
    const unknownArea = options.within?.find((area) => gazetteer.findByName(area).length === 0);

    if (unknownArea !== undefined) {
      throw new OrielError(
        "invalid",
        `\`within\` must be a country or region, and ${quoted(unknownArea)} is not known.`,
      );
    }

    this.#gazetteer = gazetteer;
    this.#options = options;
    this.#likelyCountry = likelyCountry;
  }

  /** Returns the best match for `name`, or null. `isTown` disables the landmark check. */
  match(name: string, qualifiers: string[] = [], isTown = false): PlaceMatch | null {
    const query = qualifiers.length === 0 ? name : [name, ...qualifiers].join(", ");
    const key = isTown ? `town\n${query}` : query;
    let match = this.#cache.get(key);

    if (match === undefined) this.#cache.set(key, (match = this.#lookUp(query, name, qualifiers, isTown)));

    return match;
  }

  hasMatch(name: string): boolean {
    return lookUpPlace(this.#gazetteer, name, this.#options).length > 0;
  }

  /** Returns an area's polygon on the first call for it. A city, or a repeated area, is a point. */
  takeGeometry({ id, kind, lon, lat }: PlaceMatch): unknown {
    const isNew = kind !== "city" && !this.#drawnAreaIds.has(id);
    if (isNew) this.#drawnAreaIds.add(id);

    return (isNew ? this.#gazetteer.getShape(id) : undefined) ?? { type: "Point", coordinates: [lon, lat] };
  }

  /** Creates the feature for `place`. It gets `name` as a property if `rawProperties` has no name. */
  createFeature(place: PlaceMatch, name: string, rawProperties: Record<string, unknown>): SourceFeature {
    const properties = {
      ...(getFeatureName(rawProperties) === null && { name }),
      ...rawProperties,
      [FOUND_AS]: formatFullName(place),
    };

    return { geometry: this.takeGeometry(place), properties, lookedUp: true };
  }

  /** Adds the unresolved names, ambiguous names, warnings and credit to a reader's report. */
  extendReport({ notes = [], ...report }: SourceReport): SourceReport {
    const hasMatches = this.#cache.size > this.#counts.unresolvedCount;

    return {
      ...this.#reported,
      ...this.#counts,
      ...report,
      credits: hasMatches ? [GAZETTEER_CREDIT] : [],
      notes: [...this.#getWarnings(), ...notes],
    };
  }

  *#getWarnings(): Generator<string> {
    const [namesakes, villages] = [this.#namesakes, this.#villages];

    if (namesakes.length > 0) {
      yield (
        `${counted(namesakes.length, "name")} not placed, since a landmark may be meant and only a town is known: ` +
        `${formatList(namesakes)} For a landmark, give lat and lon. For the town, add its region, or set \`placeKind\` to "city".`
      );
    }

    if (villages.length > 0)
      yield `Check ${counted(villages.length, "name")} that only a small town has: ${formatList(villages)}`;
  }

  #lookUp(query: string, name: string, qualifiers: string[], isTown: boolean): PlaceMatch | null {
    const { kind, within = [] } = this.#options;
    const all = lookUpPlace(this.#gazetteer, name, { kind, within: [...qualifiers, ...within] });
    const likely = all.filter((place) => getSovereignCode(place) === this.#likelyCountry);
    const matches = likely.length > 0 ? likely : all;
    const [chosen] = matches;
    const isDoubtful = chosen?.doubtful && !isTown;

    if (isDoubtful) this.#namesakes.push(`${quoted(query, 60)} (${formatFullName(chosen)})`);

    if (!chosen || isDoubtful) {
      if (this.#counts.unresolvedCount++ < LIMITS.names) this.#reported.unresolved.push(normalizeName(query));
      return null;
    }

    const others = getAlternatives(matches).slice(0, LIMITS.alternatives).map(formatFullName);

    if (others.length > 0 && this.#counts.ambiguousCount++ < LIMITS.names) {
      this.#reported.ambiguous.push({ query: normalizeName(query), chosen: formatFullName(chosen), others });
    }

    const isUnqualified =
      qualifiers.length + within.length === 0 && this.#gazetteer.findByName(name).length > 0;

    if (
      isUnqualified &&
      others.length === 0 &&
      chosen.kind === "city" &&
      chosen.weight < MAX_VILLAGE_WEIGHT
    ) {
      this.#villages.push(`${quoted(name, 60)} is shown as ${formatFullName(chosen)}`);
    }

    return chosen;
  }
}
