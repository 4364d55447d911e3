/** The class report. Whatever could tell whose work it is has the class `private`, which the projector's switch hides. */
import { labTitle, type Assignment } from '../../assignment';
import type { MethodResult, Status } from '../../checker';
import {
  causeSentence,
  markup,
  messageOf,
  STATUS_SIGNS,
  statusName,
  withoutControls,
  type Markup,
} from '../../checker/render';
import { times } from '../../core/values';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { gradedSentence, type Graded } from '../gradeClass';
import type { StudentRow } from '../markStudent';
import { misconceptionsIn, type Misconception } from '../misconceptions';
import { labsOf, methodsOf } from '../sheets';
import { failureMarkup, pictureStyles } from './failureMarkup';
import { page, type PageAssets } from './page';

const MOST_BARS = 18;
const RANKS: Record<Status, number> = { failed: 0, notChecked: 1, notStarted: 2, passed: 3 };

/** Wraps what leads somewhere in the editor: a method's line or, without one, Run My Code. */
type Link = (line: StudentRow, content: Markup | string, method?: string) => Markup | string;

function misconception({ cause, students, methods, smallest }: Misconception): Markup {
  const title = cause ? causeSentence(cause, smallest.input) : t('Other mistakes in {0}', smallest.name);
  return markup`<article><h3><b class="count" title="${t('Students')}">${students}</b> ${title}</h3>
<p class="soft">${listOf(methods)}</p>${failureMarkup({ ...smallest, cause: undefined })}</article>`;
}

function spread(lines: readonly StudentRow[]): Markup {
  const marks = lines.flatMap((line) => (line.needsReview ? [] : (line.marks ?? [])));
  const points = marks.map((mark) => mark.points).sort((a, b) => a - b);
  if (points.length === 0) return markup``;
  const top = Math.max(marks[0]?.outOf ?? 0, points.at(-1) ?? 0);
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

const nameOf = (line: StudentRow, link: Link): Markup => {
  const { student, id, late } = line.submission;
  return markup`<span class="private">${link(line, student)} <small>${id} ${late && t('late')}</small></span>`;
};

function grid(lab: Assignment, lines: readonly StudentRow[], graded: Graded, link: Link): Markup {
  const methods = methodsOf(lab, graded);
  const heading = (text: Markup | string, classes = ''): Markup =>
    markup`<th scope="col" class="${classes}"><button>${text}</button></th>`;
  const cell = (line: StudentRow, result: MethodResult): Markup => {
    const { name, status } = result;
    const tip = `${name}: ${withoutControls(messageOf(result)) || statusName(status)}`;
    const sign = markup`<span role="img" aria-label="${statusName(status)}">${STATUS_SIGNS[status]}</span>`;
    return markup`<td class="${status}" data-order="${RANKS[status]}" title="${tip}">${link(line, sign, name)}</td>`;
  };
  const rows = lines.map(
    (line, index) => markup`<tr><th scope="row" data-order="${index}">${nameOf(line, link)}</th>
<td data-order="${line.needsReview ? -1 : line.marks?.points}">${line.needsReview ? '?' : line.marks?.points}</td>${line.report?.results.map((result) => cell(line, result))}
<td class="note"><span class="private">${line.note}</span></td></tr>`,
  );
  const passes = methods.map((_, at) => lines.filter(({ report }) => report?.results[at]?.status === 'passed').length);
  const titles = methods.map((method) =>
    heading(
      markup`<small>${method.owner}.</small>${method.bonus ? t('{0} (bonus)', method.name) : method.name}`,
      'method',
    ),
  );
  return markup`<div class="scroller" tabindex="0"><table class="grid">
<thead><tr>${heading(t('Student'))}${heading(t('Points'))}${titles}<th scope="col">${t('Notes')}</th></tr></thead>
<tbody>${rows}</tbody>
<tfoot><tr><th scope="row">${t('Passed')}</th><td></td>${passes.map((count) => markup`<td>${count}</td>`)}<td></td></tr></tfoot></table></div>`;
}

export function classReport(graded: Graded, { style, script }: PageAssets, isInEditor: boolean): string {
  const { lines, part } = graded;
  const indices = new Map(lines.map((line, index) => [line, index]));
  const link: Link = (line, content, method) =>
    isInEditor && line.report
      ? markup`<button data-line="${indices.get(line)}" data-method="${method}" ${!method && markup`title="${t('Run My Code')}"`}>${content}</button>`
      : content;
  const [wrong, review] = [misconceptionsIn(lines), lines.filter(({ needsReview }) => needsReview)];
  const title = [t('Class report: {0}', graded.name), part ? t('Part {0}', part) : []].flat().join(' · ');
  const labs = labsOf(graded).map((lab) => {
    const own = lines.filter((line) => line.lab === lab.lab && line.report);
    return (
      own.length > 0 &&
      markup`<section><h2>${labTitle(lab.lab)}</h2>${spread(own)}${grid(lab, own, graded, link)}</section>`
    );
  });
  const legend = Object.entries(STATUS_SIGNS).map(([status, sign]) => `${sign} ${statusName(status as Status)}`);
  const body = markup`<header><h1>${title}</h1><label><input type="checkbox" id="anonymous"> ${t('Hide names')}</label></header>
<p>${gradedSentence(graded)}</p>
<section><h2>${t('What the class got wrong')}</h2>${wrong.length > 0 ? markup`<div class="cards">${wrong.map(misconception)}</div>` : markup`<p>${t('No method failed.')}</p>`}</section>
${review.length > 0 && markup`<section><h2>${t('Needs review')} (${review.length})</h2><p class="soft">${t('These have no mark in the gradebook file.')}</p><ul class="private">${review.map((line) => markup`<li><b>${nameOf(line, link)}</b> ${line.note}</li>`)}</ul></section>`}
${labs}<p class="soft">${listOf(legend)}</p>`;
  return page(title, body, style + pictureStyles(graded.assignment), script);
}
