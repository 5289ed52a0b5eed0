/** The visible content of a view. */
export interface DomSnapshot {
  text: string;
  /** The tag name of each visible graphic or control. */
  tagNames: string[];
}

export const EMPTY_SNAPSHOT: DomSnapshot = { text: "", tagNames: [] };

/** Playwright serializes this function into the view, so it cannot reference anything outside itself. */
export function captureSnapshot(): DomSnapshot {
  const texts: string[] = [];
  const tagNames: string[] = [];
  const roots: ParentNode[] = [document];

  for (const root of roots) {
    for (const element of root.querySelectorAll("*")) {
      if (element.shadowRoot) roots.push(element.shadowRoot);

      const style = getComputedStyle(element);
      const box = style.display === "contents" ? element.parentElement : element;
      if (!box?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;

      for (const node of [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])]) {
        if (node instanceof Text) texts.push(node.data);
      }
      if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
        texts.push(element.value);

      const isGraphicOrControl =
        element.matches(
          "canvas, svg *, img, video, audio, iframe, input, textarea, select, progress, meter",
        ) ||
        (element.matches("body :empty") &&
          (style.backgroundImage !== "none" || style.backgroundColor !== "rgba(0, 0, 0, 0)"));
      const { width, height } = element.getBoundingClientRect();
      if (isGraphicOrControl && width * height > 0) tagNames.push(element.localName);
    }
  }

  return { text: texts.join(" ").replace(/\s+/g, " ").trim(), tagNames };
}

/** Also serialized into the view. A relative URL resolves to the sandbox origin, unless the view has a `<base>`. */
export function findRelativeUrls(): string[] {
  const elements = document.querySelectorAll<HTMLScriptElement | HTMLLinkElement>(
    "script[src], img[src], link[rel=stylesheet]",
  );
  const urls = [
    ...Array.from(elements, (element) => ("src" in element ? element.src : element.href)),
    ...performance.getEntriesByType("resource").map(({ name }) => name),
  ];

  return urls.filter((url) => url.startsWith(`${location.ancestorOrigins[0]}/`));
}

export function isBlank({ text, tagNames }: DomSnapshot): boolean {
  return text === "" && tagNames.length === 0;
}

/** Returns a snapshot's words and tags. Unless `keepDigits`, every number becomes 0, since clocks and live values change. */
export function tokenizeSnapshot({ text, tagNames }: DomSnapshot, keepDigits = false): Set<string> {
  const words = (keepDigits ? text : text.replace(/\d+/g, "0")).match(/[\p{L}\p{N}\p{S}]+/gu) ?? [];

  return new Set([...words, ...tagNames.map((tag) => `<${tag}>`)]);
}

/**
 * Creates a predicate for whether a snapshot shows the result: it must have at least half of the tokens that are in
 * `withResult` but not in `withoutResult`. Returns `undefined` if there are no such tokens.
 */
export function createResultMatcher(
  withoutResult: DomSnapshot,
  withResult: DomSnapshot,
): ((snapshot: DomSnapshot) => boolean) | undefined {
  for (const keepDigits of [false, true]) {
    const initialTokens = tokenizeSnapshot(withoutResult, keepDigits);
    const addedTokens = [...tokenizeSnapshot(withResult, keepDigits)].filter(
      (token) => !initialTokens.has(token),
    );
    if (addedTokens.length === 0) continue;

    return (snapshot) => {
      const tokens = tokenizeSnapshot(snapshot, keepDigits);
      return addedTokens.filter((token) => tokens.has(token)).length >= addedTokens.length / 2;
    };
  }

  return undefined;
}
