/** What is said about a whole check. */
import { stripVTControlCharacters } from 'node:util';
import { labTitle, type Part } from '../../assignment';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { quote } from '../../wording/problems';
import type { MethodResult, Note, Report, Status } from '../result';
import { pathOutsideSentence } from './refusals';
import { compileSentence, lineName, messageOf } from './sentences';

export const STATUS_SIGNS: Record<Status, string> = { passed: '✓', failed: '✗', notStarted: '○', notChecked: '?' };

export const statusName = (status: Status): string =>
  ({ passed: t('passed'), failed: t('failed'), notStarted: t('not started'), notChecked: t('not checked') })[status];

export const groupTitle = ({ part, bonus }: { part: Part; bonus?: boolean }): string =>
  bonus ? t('Bonus') : t('Part {0}', part);

/** A student's text, made safe for a terminal. Lines stay lines. */
export const withoutControls = (text: string): string =>
  stripVTControlCharacters(text)
    .replaceAll('\r', '')
    .replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

type Progress = Pick<MethodResult, 'part' | 'bonus' | 'status'>;

export function groupsOf<Result extends Progress>(results: readonly Result[]): [title: string, results: Result[]][] {
  return [...new Set(results.map(groupTitle))].map((title) => [
    title,
    results.filter((result) => groupTitle(result) === title),
  ]);
}

/** Such as "Part 1: 2 of 7 (4 not started)." */
export function progressOf(results: readonly Progress[]): string {
  const count = (group: readonly Progress[], wanted: Status): number =>
    group.filter(({ status }) => status === wanted).length;
  const sentences = groupsOf(results).map(([title, group]) => {
    const [first] = group;
    if (first && (first.bonus || count(group, 'notStarted') === group.length))
      return t('{0}: {1}.', title, statusName(first.status));
    const open = (['notStarted', 'notChecked'] as const).flatMap((status) =>
      count(group, status) > 0 ? `${count(group, status)} ${statusName(status)}` : [],
    );
    const passed = t('{0} of {1}', count(group, 'passed'), group.length);
    return t('{0}: {1}.', title, open.length > 0 ? `${passed} (${listOf(open)})` : passed);
  });
  return sentences.join(' ');
}

/** `folder` names what was checked. */
export function summaryOf({ lab, results, compileErrors: [error] }: Report, folder: string): string {
  const checked = `${t('{0} in {1}.', labTitle(lab), folder)} ${progressOf(results)}`;
  return error ? `${compileSentence(error)}. ${checked}` : checked;
}

export function noteSentence(note: Note): string {
  switch (note.kind) {
    case 'spareFile':
      return t('{0} was left out, because another file declares the same class.', note.file);
    case 'hugeFile':
      return t('{0} was left out, because it is too large.', note.file);
    case 'staleApi':
      return t('The folder greenfoot was left out, because it is a leftover of an old Greenfoot. You can delete it.');
    case 'pathOutside':
      return pathOutsideSentence(note.path) + (note.where ? ` (${lineName(note.where)})` : '');
    case 'awtClass':
      return t(
        'Greenfoot 3.1 and later refuse java.awt’s Color and Font here; use greenfoot’s own. ({0})',
        lineName(note.where),
      );
    case 'missingImage':
      return t(
        'The image {0} is not in the project, and Greenfoot will stop there. ({1})',
        quote(note.image),
        lineName(note.where),
      );
    case 'imageCase':
      return t(
        'The image {0} is spelt {1} in the project. Greenfoot stops at that difference, on Windows too. ({2})',
        quote(note.image),
        quote(note.file),
        lineName(note.where),
      );
    case 'notInConstructor':
      return t('The world’s constructor does not call {0}(), so in Greenfoot the game starts without it.', note.name);
    case 'noStaticMethod':
      if (note.mayCostMarks)
        return t('The task asks for a static method of your own in {0}, called from main.', note.name);
      return t(
        'The task asks for a static method of your own in {0}, called from main. No marks were lost for this.',
        note.name,
      );
    case 'startedFrom':
      return t('The game was started from {0}.main.', note.name);
    case 'noTestsInMain':
      if (note.mayCostMarks) return t('The task asks you to leave your tests in {0}.main.', note.name);
      return t('The task asks you to leave your tests in {0}.main. No marks were lost for this.', note.name);
  }
}

/** The message, and what the call printed. */
export function detailOf(result: MethodResult): string {
  const printed = result.printed?.trim()
    ? `\n${t('It printed:')}\n${result.printed.trimEnd().replace(/^/gm, '  ')}`
    : '';
  return withoutControls(messageOf(result) + printed);
}

export interface PublicResult extends Pick<MethodResult, 'name' | 'part' | 'status' | 'cause' | 'printed' | 'bonus'> {
  readonly passed: boolean;
  readonly message: string;
}

export function publicResult(result: Omit<PublicResult, 'passed'>): PublicResult {
  const { name, part, status, message, cause, printed, bonus } = result;
  const passed = status === 'passed';
  return { name, part, status, passed, message, ...(cause && { cause }), ...(printed && { printed }), bonus };
}

/** The `results` of the command, of `--format json` and of results.json. */
export const publicResults = (results: readonly MethodResult[]): PublicResult[] =>
  results.map((result) => publicResult({ ...result, message: messageOf(result) }));
