const DEBOUNCE_MS = 200;

/** Debounces `callback` by 200 ms. Call the returned function on each keystroke. */
export function afterTyping(callback: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  return () => {
    clearTimeout(timer);
    timer = setTimeout(callback, DEBOUNCE_MS);
  };
}
