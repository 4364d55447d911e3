/** The class report's script, in a browser and in the editor. */
import type { Entry, FromReport, ReportState, ToReport } from '../../src/protocol/report';
import { entryIn, isBox, isUnsaved, noteAsSent, restore, showStored, takeAnswer, unsavedEntries } from './boxes';
import { renew } from './renew';
import { filterRows, shuffleAndSort, sortBy } from './tables';

const editor = typeof acquireVsCodeApi === 'function' ? acquireVsCodeApi<ReportState>() : undefined;
const send = (message: FromReport): void => editor?.postMessage(message);

const filter = document.getElementById('filter') as HTMLInputElement;
const hideNames = document.getElementById('anonymous') as HTMLInputElement;
const { file = '', reminder = '' } = document.querySelector('header')?.dataset ?? {};
const keyOf = (element: Element): string => element.closest('tr')?.dataset.key ?? '';

function remember(): void {
  const unsaved = unsavedEntries();
  editor?.setState({ file, hidesNames: hideNames.checked, filter: filter.value, unsaved });
  send({ action: 'unsaved', entries: unsaved });
}

function applyView(): void {
  // A filtered row would tell whose it is.
  if (hideNames.checked) filter.value = '';
  document.getElementById('nobody')?.toggleAttribute('hidden', filterRows(filter.value) || !filter.value);
  if (hideNames.checked) document.querySelectorAll<HTMLTableElement>('table.grid').forEach(shuffleAndSort);
  remember();
}

function decide(entry: Entry): void {
  send({ action: 'decide', entry });
  noteAsSent(entry);
  remember();
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest('button');
  const heading = button?.closest<HTMLTableCellElement>('thead th');
  if (heading) sortBy(heading, heading.ariaSort === 'ascending');
  const { action, method = '' } = button?.dataset ?? {};
  const dialog = document.querySelector('dialog');
  if (action === 'open') dialog?.setAttribute('data-wanted', '');
  if (action === 'close') dialog?.close();
  else if (button && action) send({ action, key: keyOf(button), method, hidesNames: hideNames.checked } as FromReport);
});

// This event does not bubble.
document.addEventListener('close', () => send({ action: 'close' }), true);

document.addEventListener('input', ({ target }) => isBox(target) && remember());
document.addEventListener('change', ({ target }) => isBox(target) && isUnsaved(target) && decide(entryIn(target)));

document.addEventListener('keydown', (event) => {
  const { target, key, shiftKey, isComposing } = event;
  if (!isBox(target) || isComposing) return;
  if (key === 'Escape' && isUnsaved(target)) {
    // The dialog stays open.
    event.preventDefault();
    showStored(target);
    remember();
  }
  if (key === 'Enter' && !shiftKey) {
    event.preventDefault();
    if (isUnsaved(target)) decide(entryIn(target));
  }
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
    queueMicrotask(remember);
  });
  const state = editor.getState();
  hideNames.checked = state?.hidesNames ?? false;
  filter.value = state?.filter ?? '';
  const homeless = restore(state?.unsaved ?? [], reminder);
  applyView();
  send({ action: 'shown' });
  // One that was refused must not now replace what stood in its way.
  for (const entry of homeless) decide(entry.refusal ? { ...entry, before: [] } : entry);
}
