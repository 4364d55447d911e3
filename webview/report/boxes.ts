/** The boxes in which a teacher decides, and what in them has yet to reach decisions.csv. */
import type { Entry, ToReport } from '../../src/protocol/report';

export type Box = HTMLInputElement | HTMLTextAreaElement;

export const isBox = (target: unknown): target is Box => target instanceof HTMLElement && 'field' in target.dataset;

export const isTickBox = (box: Box): box is HTMLInputElement => box.type === 'checkbox';

export const typedIn = (box: Box): string => (isTickBox(box) ? (box.checked ? 'yes' : '') : box.value);

/** What decisions.csv held when the page was last renewed. */
export const storedIn = (box: Box): string => (isTickBox(box) ? (box.defaultChecked ? 'yes' : '') : box.defaultValue);

function show(box: Box, text: string, refusal: string): void {
  box.setCustomValidity(refusal);
  box.title = refusal;
  if (isTickBox(box)) box.checked = text !== '';
  else box.value = text;
}

export const showStored = (box: Box): void => show(box, storedIn(box), '');

/** The texts that are on their way to decisions.csv, by the id of their box. */
const sent = new Map<string, string[]>();

export function entryIn(box: Box): Entry {
  const { key = '', version = '' } = box.closest<HTMLElement>('[data-key]')?.dataset ?? {};
  const before = [storedIn(box), ...(sent.get(box.id) ?? [])];
  return { input: box.id, key, version, field: box.dataset.field ?? '', before, text: typedIn(box) };
}

export const isUnsaved = (box: Box): boolean => typedIn(box) !== (sent.get(box.id)?.at(-1) ?? storedIn(box));

export const unsavedEntries = (): Entry[] =>
  [...document.querySelectorAll<Box>('[data-field]')]
    .filter(isUnsaved)
    .map((box) => ({ ...entryIn(box), refusal: box.validationMessage }));

export function noteAsSent({ input, text }: Entry): void {
  sent.set(input, [...(sent.get(input) ?? []), text]);
}

export function takeAnswer({ input, refusal }: NonNullable<ToReport['answer']>): void {
  const [box, text] = [document.getElementById(input), sent.get(input)?.shift()];
  if (!isBox(box)) return;
  // A refused text stays, so that it need not be typed again.
  show(box, typedIn(box), refusal);
  if (!refusal && typedIn(box) === text) queueMicrotask(() => showStored(box));
}

/** Puts back what was being typed when the page was replaced. Gives those entries whose box is not there. */
export function restore(entries: readonly Entry[], reminder: string): Entry[] {
  return entries.filter(({ input, text }) => {
    const box = document.getElementById(input);
    if (isBox(box) && text !== storedIn(box)) show(box, text, reminder);
    return !box;
  });
}
