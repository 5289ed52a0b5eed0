/** Letters that have no Unicode decomposition. */
const LETTER_REPLACEMENTS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

const MAX_CACHE_SIZE = 50_000;
const MAX_CACHED_LENGTH = 12;

/** Normalization is slow, and most non-ASCII sequences are the same few accented letters. */
const cache = new Map<string, string>();

function foldNonAscii(text: string): string {
  const cached = cache.get(text);
  if (cached !== undefined) return cached;

  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđıς]/g, (letter) => LETTER_REPLACEMENTS[letter] ?? letter);

  if (text.length <= MAX_CACHED_LENGTH && cache.size < MAX_CACHE_SIZE) cache.set(text, folded);
  return folded;
}

/** Returns `text` in lower case and without accents, for searching and sorting. Combining marks of other scripts stay. */
export function fold(text: string): string {
  return text.replace(/[\u0080-\uffff]+/g, foldNonAscii).toLowerCase();
}
