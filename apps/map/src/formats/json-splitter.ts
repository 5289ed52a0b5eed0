import { OrielError, quoted } from "@oriel/core/worker";
import { MAX_NESTING } from "../limits.ts";
import { assertNestingLimit, createNestingError, isArray, parseFragment, tryParseItems } from "./json.ts";

const NEWLINE = 10;
const SPACE = 32;
const QUOTE = 34;
const COMMA = 44;
const OPEN_LIST = 91;
const BACKSLASH = 92;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;

/** Long enough for a comma, some indentation and `{"type":"Feature"`. */
const SEPARATOR_PATTERN_LENGTH = 18;

const FEATURES_KEY = /"features"\s*:\s*$/;

/**
 * A streaming splitter that takes JSON in chunks and returns each member once it is complete, in bounded memory.
 * Members are the items of a root array or of the root object's `features`, or else the root values themselves, as in
 * a GeoJSON sequence. It only finds member boundaries: `JSON.parse` parses the members in batches.
 */
export class JsonSplitter {
  /** The last root object that has `features`, with that array empty, as far as it has been read. */
  envelope: unknown;

  #depth = 0;
  #inString = false;
  /** 1 if the previous chunk ended with a backslash inside a string. */
  #escapeOffset = 0;
  #line = 1;

  /** The depth inside the member array, or 0 outside it. */
  #listDepth = 0;
  /** The root value's text before its member array, once that array has started. */
  #prefix: string | undefined;
  /** Text that is scanned but not yet parsed, and its first line number. */
  #pending = "";
  #pendingLine = 1;

  push(text: string): unknown[] {
    const members: unknown[] = [];
    let [start, comma, commaLine] = [0, -1, 0];
    let hasUsedFastPath = false;
    let offset = this.#inString ? this.#findStringEnd(text, this.#escapeOffset) + 1 : 0;

    const takePending = (end: number, line: number): [text: string, line: number] => {
      const taken: [string, number] = [this.#pending + text.slice(start, end), this.#pendingLine];
      [this.#pending, this.#pendingLine, start, comma] = ["", line, end, -1];

      return taken;
    };

    for (; offset < text.length; offset++) {
      const code = text.charCodeAt(offset);

      if (code <= SPACE) {
        if (code === NEWLINE) this.#line++;
      } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (this.#depth === 0) takePending(offset, this.#line);
        if (++this.#depth > MAX_NESTING) throw createNestingError("JSON");

        if (code === OPEN_LIST && this.#depth <= 2 && this.#isMemberListStart(text, start, offset)) {
          this.#openMembers(...takePending(offset + 1, this.#line));
        }
      } else if (this.#depth === 0) {
        throw this.#createStrayTextError(text.slice(offset));
      } else if (code === QUOTE) {
        offset = this.#findStringEnd(text, offset + 1);
      } else if (code === COMMA) {
        if (this.#depth !== this.#listDepth) continue;

        if (!hasUsedFastPath) {
          addMembers(members, ...takePending(offset, this.#line));
          offset = this.#parseFastPath(members, text, offset);
          [start, this.#pendingLine, hasUsedFastPath] = [offset + 1, this.#line, true];
          continue;
        }

        comma = offset;
        commaLine = this.#line;
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (this.#depth-- === this.#listDepth) {
          addMembers(members, ...takePending(offset, this.#line));
          this.#listDepth = 0;
        }

        if (this.#depth === 0) this.#closeRoot(members, ...takePending(offset + 1, this.#line));
      }
    }

    if (comma !== -1) {
      addMembers(members, ...takePending(comma, commaLine));
      start++;
    }

    if (this.#depth > 0) this.#pending += text.slice(start);

    return members;
  }

  end(): void {
    if (this.#depth === 0) return;

    throw new OrielError("invalid", "This is not valid JSON: it ends too early. The file may be truncated.");
  }

  /**
   * Parses from the member separator at `comma` to the last identical separator in `text`, and returns that offset.
   * Text that parses as an array consists of complete members, so it needs no scan. Returns `comma` if it does not parse.
   */
  #parseFastPath(members: unknown[], text: string, comma: number): number {
    const last = text.lastIndexOf(text.slice(comma, comma + SEPARATOR_PATTERN_LENGTH));
    const between = text.slice(comma + 1, last);
    const parsed = last > comma ? tryParseItems(between) : undefined;
    if (!parsed?.length) return comma;

    assertNestingLimit(parsed, this.#depth);
    for (const member of parsed) members.push(member);
    for (let offset = between.indexOf("\n"); offset !== -1; offset = between.indexOf("\n", offset + 1))
      this.#line++;

    return last;
  }

  /** Returns the offset of the closing quote, or of the end of `text`. */
  #findStringEnd(text: string, from: number): number {
    let offset = from;

    for (; offset < text.length; offset++) {
      const code = text.charCodeAt(offset);
      if (code === QUOTE) break;
      if (code === BACKSLASH) offset++;
    }

    this.#inString = offset >= text.length;
    this.#escapeOffset = offset > text.length ? 1 : 0;

    return offset;
  }

  #isMemberListStart(text: string, start: number, offset: number): boolean {
    if (this.#prefix !== undefined) return false;

    const precedingText = text.slice(Math.max(start, offset - 100), offset);
    return (
      this.#depth === 1 ||
      FEATURES_KEY.test(
        precedingText.length < 100 ? this.#pending.slice(-100) + precedingText : precedingText,
      )
    );
  }

  #openMembers(prefix: string, line: number): void {
    this.#prefix = prefix;
    this.#listDepth = this.#depth;
    this.envelope = parseFragment(prefix + (this.#depth === 1 ? "]" : "]}"), line);
  }

  #closeRoot(members: unknown[], text: string, line: number): void {
    if (this.#prefix === undefined) members.push(parseFragment(text, line));
    else this.envelope = parseFragment(this.#prefix.replaceAll("\n", " ") + text, line);

    this.#prefix = undefined;
  }

  #createStrayTextError(text: string): OrielError {
    const detail = `line ${this.#line} has ${quoted(text, 8)} outside any object`;

    return new OrielError("invalid", `This is not GeoJSON: ${detail}. Remove what does not belong.`);
  }
}

function addMembers(members: unknown[], text: string, line: number): void {
  const parsed = parseFragment(`[${text}]`, line);

  if (isArray(parsed)) for (const member of parsed) members.push(member);
}
