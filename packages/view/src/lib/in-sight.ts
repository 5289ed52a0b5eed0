import type { Attachment } from "svelte/attachments";

/**
 * Creates an attachment that calls `onchange` whenever its element enters or leaves the viewport.
 *
 * @example <section {@attach inSight((isVisible) => (isOnScreen = isVisible))}>
 */
export function inSight(onchange: (isVisible: boolean) => void): Attachment {
  return (element) => {
    const observer = new IntersectionObserver((entries) => onchange(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(element);

    return () => observer.disconnect();
  };
}
