import {
  createScanner,
  findNodeAtLocation,
  parse,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from "jsonc-parser";
import { nestValue, type SettingsFormat } from "./format.ts";

const PARSE_OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** jsonc-parser's own `modify` deletes the comments next to a removed property, and reformats adjacent ones. */
export const jsonc: SettingsFormat = {
  read(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, PARSE_OPTIONS);

    const [firstError] = errors;
    if (!firstError) return value;

    const message = printParseErrorCode(firstError.error).replace(
      /\B[A-Z]/g,
      (letter) => ` ${letter.toLowerCase()}`,
    );
    throw new SyntaxError(`${message} at line ${text.slice(0, firstError.offset).split("\n").length}`);
  },

  set(text, keys, value) {
    const root = parseTree(text, [], PARSE_OPTIONS);
    const { newline, indent } = detectFormatting(text);
    const stringify = (item: unknown, depth: number): string =>
      JSON.stringify(item, null, indent).replaceAll("\n", newline + indent.repeat(depth));

    if (!root)
      return `${text.trimEnd()}${text.trim() && newline}${stringify(nestValue(keys, value), 0)}${newline}`;

    const missingIndex = keys.findIndex((_, index) => !findNodeAtLocation(root, keys.slice(0, index + 1)));
    const depth = missingIndex === -1 ? keys.length : missingIndex;
    const node = findNodeAtLocation(root, keys.slice(0, depth)) ?? root;
    const [key, ...nestedKeys] = keys.slice(depth);

    if (key === undefined || node.type !== "object") {
      return splice(text, node.offset, node.length, stringify(nestValue(keys.slice(depth), value), depth));
    }

    // Inserting the property first means that no other line needs a new comma.
    const property = `${JSON.stringify(key)}: ${stringify(nestValue(nestedKeys, value), depth + 1)}`;
    const suffix = node.children?.length
      ? ","
      : node.length === "{}".length
        ? newline + indent.repeat(depth)
        : "";

    return splice(text, node.offset + 1, 0, newline + indent.repeat(depth + 1) + property + suffix);
  },

  remove(text, keys) {
    const root = parseTree(text, [], PARSE_OPTIONS);
    const property = root && findNodeAtLocation(root, keys)?.parent;
    if (!property) return text;

    const siblings = property.parent?.children ?? [];
    const previous = siblings[siblings.indexOf(property) - 1];
    const commaOffset = findCommaAfter(text, property) ?? (previous && findCommaAfter(text, previous));

    // The preceding line break is removed too, unless it terminates a line comment.
    const before = text.slice(0, property.offset).trimEnd();
    const start = before.slice(before.lastIndexOf("\n") + 1).includes("//") ? property.offset : before.length;

    const deletions = [{ offset: start, length: property.offset + property.length - start }];
    if (commaOffset !== undefined) deletions.push({ offset: commaOffset, length: 1 });

    return deletions
      .sort((a, b) => b.offset - a.offset)
      .reduce((rest, { offset, length }) => splice(rest, offset, length, ""), text);
  },
};

function detectFormatting(text: string): { newline: string; indent: string } {
  return { newline: text.includes("\r\n") ? "\r\n" : "\n", indent: /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  " };
}

function findCommaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();

  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function splice(text: string, offset: number, length: number, content: string): string {
  return text.slice(0, offset) + content + text.slice(offset + length);
}
