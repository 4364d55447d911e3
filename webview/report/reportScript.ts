/** The class report's script, in a browser and in the editor. */
const editor = typeof acquireVsCodeApi === 'function' ? acquireVsCodeApi() : undefined;

function sortBy(heading: HTMLTableCellElement, isDescending: boolean): void {
  const table = heading.closest('table');
  const orderOf = (row: HTMLTableRowElement): number => Number(row.cells[heading.cellIndex]?.dataset.order);
  for (const other of table?.querySelectorAll('[aria-sort]') ?? []) other.removeAttribute('aria-sort');
  heading.ariaSort = isDescending ? 'descending' : 'ascending';
  for (const body of table?.tBodies ?? [])
    body.append(...[...body.rows].sort((a, b) => (orderOf(a) - orderOf(b)) * (isDescending ? -1 : 1)));
}

/** Rows in the order of their names would still tell who is who. */
function shuffleAndSort(table: HTMLTableElement): void {
  for (const body of table.tBodies) {
    const drawn = [...body.rows].map((row) => ({ row, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
    body.append(...drawn.map(({ row }) => row));
  }
  const points = table.tHead?.rows[0]?.cells[1];
  if (points) sortBy(points, true);
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest('button');
  const heading = button?.closest<HTMLTableCellElement>('thead th');
  if (heading) sortBy(heading, heading.ariaSort === 'ascending');
  else if (button) editor?.postMessage({ line: Number(button.dataset.line), method: button.dataset.method });
});

document.getElementById('anonymous')?.addEventListener('change', ({ target }) => {
  if ((target as HTMLInputElement).checked) document.querySelectorAll('table').forEach(shuffleAndSort);
});

export {};
