/** Sorting and filtering the report's tables. */
export function sortBy(heading: HTMLTableCellElement, isDescending: boolean): void {
  const table = heading.closest('table');
  const orderOf = (row: HTMLTableRowElement): number => Number(row.cells[heading.cellIndex]?.dataset.order);
  for (const other of table?.querySelectorAll('[aria-sort]') ?? []) other.removeAttribute('aria-sort');
  heading.ariaSort = isDescending ? 'descending' : 'ascending';
  for (const body of table?.tBodies ?? [])
    body.append(...[...body.rows].sort((a, b) => (orderOf(a) - orderOf(b)) * (isDescending ? -1 : 1)));
}

/** Rows in the order of their names would still tell who is who. */
export function shuffleAndSort(table: HTMLTableElement): void {
  for (const body of table.tBodies) {
    const drawn = [...body.rows].map((row) => ({ row, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
    body.append(...drawn.map(({ row }) => row));
  }
  const points = table.tHead?.rows[0]?.cells[1];
  if (points) sortBy(points, true);
}

/** So that "muller" finds Müller. */
const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Gives whether any row is left. */
export function filterRows(text: string): boolean {
  const words = plain(text).split(/[\s,]+/);
  const rows = [...document.querySelectorAll<HTMLElement>('tr[data-names]')];
  for (const row of rows) row.hidden = !words.every((word) => plain(row.dataset.names ?? '').includes(word));
  return rows.some(({ hidden }) => !hidden);
}
