import type { SaveReading } from './reading';
import { saveLines } from './write';

/**
 * The canonical text for the same board, or null if the text has errors. A comment follows the line that it
 * stands on or above; comments before the first such line stay at the top.
 */
export function formatSave({ game, form, lines, keys }: SaveReading): string | null {
  if (!game) return null;
  const canonical = saveLines(game, form);
  const written = new Set(canonical.map(([key]) => key));
  const above = new Map<string, string[]>();
  const beside = new Map<string, string>();
  let heading: string[] | undefined;
  let waiting: string[] = [];
  for (const { index, comment } of lines) {
    const key = keys.get(index);
    if (key !== undefined && !heading) [heading, waiting] = [waiting, []];
    if (key === undefined || !written.has(key)) {
      if (comment) waiting.push(comment);
      continue;
    }
    const notes = above.get(key) ?? [];
    for (const note of waiting) notes.push(note);
    if (comment && beside.has(key)) notes.push(comment);
    else if (comment) beside.set(key, comment);
    above.set(key, notes);
    waiting = [];
  }
  const body = canonical.flatMap(([key, text]) => [
    ...(above.get(key) ?? []),
    `${text} ${beside.get(key) ?? ''}`.trimEnd(),
  ]);
  return [...(heading ?? []), ...body, ...waiting].join('\n') + '\n';
}
