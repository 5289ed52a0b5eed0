import { OrielError, quoted } from "@oriel/core/worker";
import { SaxesParser } from "saxes";
import { MAX_NESTING } from "../limits.ts";
import type { OpenTextStream } from "./geojson.ts";
import { createNestingError } from "./json.ts";

/** `name` has no namespace prefix, because real files bind the same elements to many namespaces. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  children: XmlElement[];
  parent?: XmlElement;
}

export const getChildren = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child) => child.name === name) ?? [];

export function findChild(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find((child) => child.name === name), element);
}

/** Returns the text of `element` and its descendants, or undefined if there is none. */
export function getText(element: XmlElement | undefined): string | undefined {
  if (!element) return undefined;

  return [element.text, ...element.children.map(getText)].join(" ").trim() || undefined;
}

/**
 * Yields the elements whose name is in `names`, in closing order and one batch per text chunk. They are not added to
 * their parents, so memory use is bounded.
 */
export async function* readElements(openText: OpenTextStream, names: string[]): AsyncGenerator<XmlElement[]> {
  const parser = new SaxesParser();
  let closedElements: XmlElement[] = [];
  let current: XmlElement | undefined;
  let [depth, hasStarted] = [0, false];

  parser.on("error", ({ message }) => {
    const reason = quoted(message.replace(/^\d+:\d+: /, ""), 80);

    throw new OrielError("invalid", `This is not valid XML on line ${parser.line}: ${reason}`);
  });

  parser.on("doctype", (declaration) => {
    if (declaration.includes("<!ENTITY"))
      throw new OrielError("invalid", "XML that declares entities is not supported.");
  });

  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > MAX_NESTING) throw createNestingError("XML");

    current = {
      name: name.slice(name.indexOf(":") + 1),
      attributes,
      text: "",
      children: [],
      parent: current,
    };
  });

  parser.on("closetag", () => {
    if (current) (names.includes(current.name) ? closedElements : current.parent?.children)?.push(current);

    current = current?.parent;
    depth--;
  });

  function addText(text: string): void {
    if (current && (current.text !== "" || text.trim() !== "")) current.text += text;
  }

  parser.on("text", addText);
  parser.on("cdata", addText);

  for await (const text of openText()) {
    // Templates often emit a blank line before the XML declaration.
    const chunk: string = hasStarted ? text : text.trimStart();
    hasStarted ||= chunk !== "";
    parser.write(chunk);

    yield closedElements;
    closedElements = [];
  }

  parser.close();
}
