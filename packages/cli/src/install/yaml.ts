import { isMap, isNode, isScalar, parseDocument, type Document } from "yaml";
import { nestValue, type SettingsFormat } from "./format.ts";

export const yaml: SettingsFormat = {
  read: (text): unknown => parseYaml(text).toJS(),

  set(text, keys, value) {
    const document = parseYaml(text);

    // A key without a value holds null, which `setIn` cannot traverse.
    const nonMapDepth = keys.findIndex((_, depth) => !isMap(document.getIn(keys.slice(0, depth), true)));
    const path = nonMapDepth === -1 ? keys : keys.slice(0, nonMapDepth);

    const oldNode = document.getIn(path, true);
    const node = document.createNode(nestValue(keys.slice(path.length), value));
    if (isNode(oldNode)) node.commentBefore = joinComments(oldNode.commentBefore, oldNode.comment);

    document.setIn(path, node);
    return stringifyYaml(document, text);
  },

  remove(text, keys) {
    const document = parseYaml(text);
    const map = document.getIn(keys.slice(0, -1), true);
    if (!isMap(map)) return text;

    // The parser attaches adjacent comments to the entry, but they may describe its neighbors, so they are preserved.
    const index = map.items.findIndex(({ key }) => isScalar(key) && key.value === keys.at(-1));
    const [{ key, value } = {}] = index === -1 ? [] : map.items.splice(index, 1);
    const comments = joinComments(
      isNode(key) ? key.commentBefore : null,
      isNode(value) ? value.comment : null,
    );
    const nextKey = map.items[index]?.key;

    if (isNode(nextKey)) nextKey.commentBefore = joinComments(comments, nextKey.commentBefore);
    else map.comment = joinComments(comments, map.comment);

    return stringifyYaml(document, text);
  },
};

function parseYaml(text: string): Document {
  const document = parseDocument(text, { intAsBigInt: true });

  const [error] = document.errors;
  if (error) throw new SyntaxError(error.message.replace(/:?\n.*/s, ""));

  return document;
}

function stringifyYaml(document: Document, original: string): string {
  const hasUnindentedLists = /^( *)[^\s#].*:\r?\n\1- /m.test(original);
  const text = document.toString({ lineWidth: 0, indentSeq: !hasUnindentedLists });

  return original.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
}

function joinComments(...comments: (string | null | undefined)[]): string | undefined {
  return comments.filter(Boolean).join("\n") || undefined;
}
