/** Calls `loadPage` until it has returned every item. */
export async function loadAllPages<Item>(
  loadPage: (range: { offset: number; limit: number }) => Promise<{ rows: Item[]; total: number }>,
): Promise<Item[]> {
  const items: Item[] = [];

  for (;;) {
    const { rows, total } = await loadPage({ offset: items.length, limit: 1000 });
    items.push(...rows);
    if (items.length >= total || rows.length === 0) return items;
  }
}
