/** One lab's spread of points, and its table of students and methods. */
import { fullName, labTitle, type Assignment } from '../../assignment';
import { pointsSentence, type Status } from '../../checker';
import { markup, STATUS_SIGNS, statusName, withoutControls, type Markup } from '../../checker/render';
import { times } from '../../core/values';
import { t } from '../../l10n';
import type { CheckedMethod } from '../checkedMethod';
import type { FinalClass, FinalRow } from '../decisions/finalMarks';
import { methodsOf } from '../markedClass';
import { heading, nameCell, rowStart } from './rowMarkup';
import { anonymousMessage } from './withoutNames';

const MOST_BARS = 18;
const RANKS: Record<Status, number> = { failed: 0, notChecked: 1, notStarted: 2, passed: 3 };

/** Before any deduction for lateness, since this is about what the class has understood. */
function spread(rows: readonly FinalRow[]): Markup {
  const points = rows.flatMap((row) => row.points ?? []).sort((a, b) => a - b);
  if (points.length === 0) return markup``;
  const top = Math.max(rows[0]?.outOf ?? 0, points.at(-1) ?? 0);
  const width = Math.ceil((top + 1) / MOST_BARS);
  const counts = times(
    Math.floor(top / width) + 1,
    (bar) => points.filter((value) => Math.floor(value / width) === bar).length,
  );
  const median = ((points[(points.length - 1) >> 1] ?? 0) + (points[points.length >> 1] ?? 0)) / 2;
  const bars = counts.map(
    (count, bar) =>
      markup`<li><b>${count || ''}</b><i style="height: ${((6 * count) / Math.max(...counts)).toFixed(2)}em"></i>${bar * width}${width > 1 && '+'}</li>`,
  );
  return markup`<p>${t('Students by points. The median of {0} marks is {1}.', points.length, Number(median.toFixed(2)))}</p><ol class="spread">${bars}</ol>`;
}

function methodCell(row: FinalRow, result: CheckedMethod, isInEditor: boolean): Markup {
  const { name, status } = result;
  const message = withoutControls(result.message);
  const tip = `${name}: ${message ? anonymousMessage(message, row) : statusName(status)}`;
  const sign = isInEditor
    ? markup`<button data-action="line" data-method="${name}" aria-label="${statusName(status)}">${STATUS_SIGNS[status]}</button>`
    : markup`<span role="img" aria-label="${statusName(status)}">${STATUS_SIGNS[status]}</span>`;
  return markup`<td class="${status}" data-order="${RANKS[status]}" title="${tip}">${sign}</td>`;
}

export function methodGrid(lab: Assignment, { rows: all, answers }: FinalClass, isInEditor: boolean): Markup | false {
  const rows = all.filter((row) => row.lab === lab.lab && row.results.length > 0);
  const methods = methodsOf(lab, answers).map((method) => ({ ...method, name: fullName(method) }));
  const titles = methods.map(({ name, bonus }) => {
    const [owner, method = ''] = name.split('.');
    return heading(markup`<small>${owner}.</small>${bonus ? t('{0} (bonus)', method) : method}`, 'method');
  });
  const lines = rows.map(
    (row, index) => markup`${rowStart(row)}${nameCell(row, index, isInEditor)}
<td id="points-${lab.lab}-${index}" data-live data-order="${row.points ?? -1}">${row.points ?? '?'}</td>${row.results.map((result) => methodCell(row, result, isInEditor))}</tr>`,
  );
  const passes = methods.map((_, at) => rows.filter(({ results }) => results[at]?.status === 'passed').length);
  return (
    rows.length > 0 &&
    markup`<section><h2>${labTitle(lab.lab)}</h2>
<div class="overview" id="spread-${lab.lab}" data-live><p class="soft">${pointsSentence(lab, answers.points, answers.part)} ${rows.some(({ openItems }) => openItems.length > 0) && t('The points here leave out what is still to be marked by hand.')}</p>${spread(rows)}</div>
<div class="scroller" tabindex="0"><table class="grid">
<thead><tr>${heading(t('Student'))}${heading(t('Points'))}${titles}</tr></thead>
<tbody>${lines}</tbody>
<tfoot><tr><th scope="row">${t('Passed')}</th><td></td>${passes.map((count) => markup`<td>${count}</td>`)}</tr></tfoot></table></div></section>`
  );
}
