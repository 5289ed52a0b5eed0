import { tick } from "svelte";

/** Returns a keydown listener that calls `handlers[key]`, except in text fields, dialogs and menus. */
export function createShortcutHandler(
  handlers: Record<string, (() => void) | undefined>,
): (event: KeyboardEvent) => void {
  return (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    const handler = handlers[key];
    const isInControl =
      target instanceof Element &&
      target.closest("input:not([type=checkbox]), textarea, [role=dialog], [role=menu]");
    if (!handler || isInControl || ctrlKey || metaKey || altKey) return;

    event.preventDefault();
    handler();
  };
}

/** The item that `key` moves to from `currentIndex`: `previousKey` and `nextKey` wrap around, Home and End jump. */
export function getArrowKeyTarget<Item>(
  items: Item[],
  currentIndex: number,
  key: string,
  [previousKey, nextKey]: [string, string],
): Item | undefined {
  const index = {
    [previousKey]: currentIndex - 1,
    [nextKey]: (currentIndex + 1) % items.length,
    Home: 0,
    End: -1,
  }[key];
  return index === undefined ? undefined : items.at(index);
}

/** Focuses the first focusable of `candidates`, else the open invoice, else the selected tab. */
export async function restoreFocus(...candidates: (Element | null | undefined)[]): Promise<void> {
  await tick();

  const fallbacks = ["#invoice", "[role=tab][aria-selected=true]"].map((selector) =>
    document.querySelector(selector),
  );

  for (const element of [...candidates, ...fallbacks]) {
    if (element instanceof HTMLElement && element !== document.body) element.focus();
    if (element !== document.body && document.activeElement === element) return;
  }
}
