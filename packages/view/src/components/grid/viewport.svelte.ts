import { clamp, type ScrollTrack, createScrollTrack } from "./geometry.ts";

const PIXELS_PER_LINE = 16;

/** The scroll state of a grid. `offset` is authoritative and the scrollbar follows it, because a scaled scrollbar is too coarse. */
export class Viewport {
  element = $state<HTMLElement>();
  width = $state(0);
  height = $state(0);
  scrollLeft = $state(0);

  readonly track: ScrollTrack;
  readonly offset: number;

  #requestedOffset = $state(0);
  /** The last known `scrollTop`, to distinguish user scrolling from `syncScrollbar`. */
  #lastScrollTop = 0;

  constructor(getContentHeight: () => number, offset: number) {
    this.#requestedOffset = offset;
    this.track = $derived(createScrollTrack(getContentHeight(), this.height));
    this.offset = $derived(clamp(this.#requestedOffset, 0, this.track.maxOffset));
  }

  scrollTo(offset: number): void {
    this.#requestedOffset = clamp(offset, 0, this.track.maxOffset);
    this.syncScrollbar();
  }

  setScrollLeft(scrollLeft: number): void {
    if (!this.element) return;

    this.element.scrollLeft = scrollLeft;
    this.scrollLeft = this.element.scrollLeft;
  }

  syncScrollbar(): void {
    // Accessing `scrollTop` forces a layout, which a grid that opens at offset 0 does not need.
    if (!this.element || (this.offset === 0 && this.#lastScrollTop === 0)) return;

    this.element.scrollTop = this.track.toScrollTop(this.offset);
    this.#lastScrollTop = this.element.scrollTop;
  }

  /** Scrolls down by `pixels`. Returns whether the offset changed. */
  scrollBy(pixels: number): boolean {
    const previousOffset = this.offset;
    this.scrollTo(previousOffset + pixels);

    return this.offset !== previousOffset;
  }

  readonly onscroll = (): void => {
    if (!this.element) return;

    const { scrollTop, scrollLeft } = this.element;
    this.scrollLeft = scrollLeft;
    if (scrollTop === this.#lastScrollTop) return;

    this.#lastScrollTop = scrollTop;
    this.#requestedOffset = this.track.toOffset(scrollTop);
  };

  /** On a scaled track, native wheel scrolling would skip rows. At either end, the event is left to scroll the host's page. */
  readonly onwheel = (event: WheelEvent): void => {
    if (!this.track.isScaled || !this.element || event.ctrlKey || event.shiftKey) return;

    const pixelsPerUnit = [1, PIXELS_PER_LINE, this.height][event.deltaMode] ?? 1;
    if (!this.scrollBy(event.deltaY * pixelsPerUnit)) return;

    event.preventDefault();
    this.setScrollLeft(this.scrollLeft + event.deltaX * pixelsPerUnit);
  };
}
