import { applyDocumentTheme, applyHostFonts, applyHostStyleVariables, type Bridge } from "./bridge.ts";
import type { BridgeHost } from "./host.svelte.ts";

const SIDES = ["top", "right", "bottom", "left"] as const;

/** Applies the theme, fonts, language and safe area of `host` to the document, and keeps them in sync. */
export function syncHostStyles(host: BridgeHost): void {
  const root = document.documentElement;

  $effect.pre(() => {
    const { styles, safeAreaInsets } = host.context;

    applyDocumentTheme(host.theme);
    if (styles?.variables) applyHostStyleVariables(styles.variables);
    if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);

    root.lang = host.locale;
    root.toggleAttribute("data-touch", host.touch);
    for (const side of SIDES) root.style.setProperty(`--safe-${side}`, `${safeAreaInsets?.[side] ?? 0}px`);
  });
}

/**
 * Sizes the iframe to `content`. Some hosts read the size notification and others measure the document, so both are set.
 * A display mode change reports the height again even if it is unchanged, or the fullscreen height would persist.
 */
export function observeContentSize(content: HTMLElement, host: BridgeHost, bridge: Bridge): () => void {
  const root = document.documentElement;

  if (host.fills) {
    root.style.height = "100%";
    return () => {};
  }

  const maxHeight = host.maxHeight ?? Infinity;
  let reportedHeight: number | undefined;

  const observer = new ResizeObserver(() => {
    const height = Math.min(Math.ceil(content.getBoundingClientRect().height), maxHeight);
    if (height === reportedHeight) return;

    reportedHeight = height;
    root.style.height = `${height}px`;
    void bridge.sendSizeChanged({ height });
  });
  observer.observe(content);

  return () => observer.disconnect();
}
