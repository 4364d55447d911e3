/** The class report's script, in a browser and in the editor. */
import type { FromReport, ReportState, ToReport } from '../../src/protocol/report';
import { renew, showStored, storedIn, typedIn } from './renew';
import { filterRows, shuffleAndSort, sortBy } from './tables';

const editor = typeof acquireVsCodeApi === 'function' ? acquireVsCodeApi<ReportState>() : undefined;
const send = (message: FromReport): void => editor?.postMessage(message);

const filter = document.getElementById('filter') as HTMLInputElement;
const hideNames = document.getElementById('anonymous') as HTMLInputElement;
const keyOf = (element: Element): string => element.closest('tr')?.dataset.key ?? '';

function applyView(): void {
  // A filtered row would tell whose it is.
  if (hideNames.checked) filter.value = '';
  document.getElementById('nobody')?.toggleAttribute('hidden', filterRows(filter.value) || !filter.value);
  if (hideNames.checked) document.querySelectorAll<HTMLTableElement>('table.grid').forEach(shuffleAndSort);
  const file = document.querySelector('header')?.dataset.file ?? '';
  editor?.setState({ file, hidesNames: hideNames.checked, filter: filter.value });
}

/** The texts that are on their way to decisions.csv, by input. */
const sent = new Map<HTMLInputElement, string[]>();

function decide(input: HTMLInputElement): void {
  const { field } = input.dataset;
  if (!field) return;
  const [earlier, text] = [sent.get(input) ?? [], typedIn(input)];
  send({
    action: 'decide',
    key: keyOf(input),
    field,
    before: [storedIn(input), ...earlier],
    text,
    input: input.id,
  });
  sent.set(input, [...earlier, text]);
}

function takeAnswer({ input: id, refusal }: NonNullable<ToReport['answer']>): void {
  const input = document.getElementById(id) as HTMLInputElement | null;
  const text = input && sent.get(input)?.shift();
  // A refused text stays, so that it need not be typed again.
  input?.setCustomValidity(refusal);
  if (input && !refusal && typedIn(input) === text) queueMicrotask(() => showStored(input));
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest('button');
  const heading = button?.closest<HTMLTableCellElement>('thead th');
  if (heading) sortBy(heading, heading.ariaSort === 'ascending');
  const { action, method = '' } = button?.dataset ?? {};
  if (button && action) send({ action, key: keyOf(button), method, hidesNames: hideNames.checked } as FromReport);
});

document.addEventListener('change', ({ target }) => decide(target as HTMLInputElement));

document.addEventListener('keydown', ({ target, key, isComposing }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.field || isComposing) return;
  if (key === 'Escape') showStored(target);
  if (key === 'Enter' && !target.validity.valid) decide(target);
});

filter.addEventListener('input', applyView);
hideNames.addEventListener('change', () => {
  applyView();
  if (hideNames.checked) send({ action: 'hideNames' });
});

if (editor) {
  window.addEventListener('message', ({ data }: MessageEvent<ToReport>) => {
    if (data.answer) takeAnswer(data.answer);
    renew(data.html);
  });
  hideNames.checked = editor.getState()?.hidesNames ?? false;
  filter.value = editor.getState()?.filter ?? '';
  applyView();
  send({ action: 'shown' });
}
