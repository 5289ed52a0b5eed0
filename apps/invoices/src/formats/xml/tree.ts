import { OrielError, quoted } from "@oriel/core";
import { SaxesParser } from "saxes";
import { MAX_XML_DEPTH, MAX_XML_NODES } from "../../domain/limits.ts";
import { assertWithinLimit } from "../count-limit.ts";
import { getCanonicalPrefix } from "./namespaces.ts";

export interface XmlElement {
  /** The local name, prefixed by `getCanonicalPrefix`. */
  name: string;
  namespace: string;
  attributes: { name: string; value: string }[] | null;
  children: XmlElement[] | null;
  text: string;
  line: number;
}

export type OptionalElement = XmlElement | undefined;

/** Parses well-formed XML within `MAX_XML_DEPTH` and `MAX_XML_NODES`. Rejects entity declarations. */
export function parseXml(text: string): XmlElement {
  const parser = new SaxesParser({ xmlns: true });
  const stack: XmlElement[] = [];
  const prefixes = new Map<string, string>();
  let root: XmlElement | undefined;
  let attributes: XmlElement["attributes"] = null;
  let nodeCount = 0;

  function addText(chunk: string): void {
    const element = stack.at(-1);
    if (element && !element.children) element.text += chunk;
  }

  parser.on("doctype", (doctype) => {
    if (!doctype.includes("<!ENTITY")) return;
    throw new OrielError("invalid", "The XML declares entities, which are refused. Ask for a plain copy.");
  });

  parser.on("attribute", ({ name, value }) => {
    assertWithinLimit(++nodeCount, MAX_XML_NODES, "XML elements and attributes");
    if (attributes) attributes.push({ name, value });
    else attributes = [{ name, value }];
  });

  parser.on("opentag", (tag) => {
    if (stack.length === MAX_XML_DEPTH) {
      throw new OrielError(
        "too_large",
        `The XML is nested deeper than the limit of ${MAX_XML_DEPTH} levels.`,
      );
    }

    assertWithinLimit(++nodeCount, MAX_XML_NODES, "XML elements and attributes");

    const prefix = prefixes.getOrInsertComputed(tag.uri, getCanonicalPrefix);

    const element: XmlElement = {
      name: prefix + tag.local,
      namespace: tag.uri,
      attributes,
      children: null,
      text: "",
      line: parser.line,
    };

    const parent = stack.at(-1);
    if (parent?.children) parent.children.push(element);
    else if (parent) [parent.children, parent.text] = [[element], ""];
    else root = element;

    stack.push(element);
    attributes = null;
  });

  parser.on("closetag", () => void stack.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);

  try {
    // Mail programs and editors leave blank lines above the declaration.
    parser.write(text.trimStart()).close();
  } catch (error) {
    if (error instanceof OrielError || !(error instanceof Error)) throw error;

    const cause = quoted(error.message.replace(/^\d+:\d+: |\.$/g, ""), 100);
    throw new OrielError(
      "invalid",
      `The XML is damaged or cut short at line ${parser.line} (${cause}). Ask the supplier to send it again.`,
    );
  }

  if (!root) throw new Error("The parser accepted XML without a root.");
  return root;
}

/** Returns all descendants of `element` at `path`, such as "cac:Party/cbc:Name". */
export function findAll(element: XmlElement | undefined, path: string): XmlElement[] {
  let matches = element ? [element] : [];

  for (const name of path.split("/")) {
    const next: XmlElement[] = [];
    for (const parent of matches) {
      for (const child of parent.children ?? []) if (child.name === name) next.push(child);
    }
    matches = next;
  }

  return matches;
}

export function findFirst(element: XmlElement | undefined, path: string): XmlElement | undefined {
  return findAll(element, path)[0];
}

export function getAttribute(element: XmlElement | undefined, name: string): string | undefined {
  return element?.attributes?.find((attribute) => attribute.name === name)?.value.trim();
}

export function getLocalName(element: XmlElement): string {
  return element.name.slice(element.name.indexOf(":") + 1);
}
