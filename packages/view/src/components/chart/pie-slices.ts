/** The number of distinct series styles. */
const MAX_SLICE_COUNT = 8;

interface Part {
  label: string;
  value: number;
}

const sumValues = (parts: Part[]): number => parts.reduce((sum, { value }) => sum + value, 0);

/** Returns the positive `parts` in order, each with its fraction of the total. If there are too many, the smallest are merged. */
export function computeSlices(parts: Part[]): (Part & { fraction: number })[] {
  const positiveParts = parts.filter(({ value }) => value > 0);
  const mergedParts =
    positiveParts.length > MAX_SLICE_COUNT
      ? positiveParts.toSorted((a, b) => b.value - a.value).slice(MAX_SLICE_COUNT - 1)
      : [];

  const slices = positiveParts.filter((part) => !mergedParts.includes(part));
  if (mergedParts.length > 0)
    slices.push({ label: `${mergedParts.length} others`, value: sumValues(mergedParts) });
  const total = sumValues(slices);

  return slices.map((slice) => ({ ...slice, fraction: slice.value / total }));
}
