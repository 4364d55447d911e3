/** A check's report, as the side bar shows it. */
import { env, Uri } from 'vscode';
import { fullName, markedMethods, type AssignedMethod } from '../../assignment';
import { hintsFor, taskOf } from '../../assignment/starter';
import type { MethodResult, Report, SourceLine } from '../../checker';
import {
  boardsOf,
  compileSentence,
  groupsOf,
  lineName,
  messageOf,
  noteSentence,
  STATUS_SIGNS,
  statusName,
  withoutControls,
} from '../../checker/render';
import { t } from '../../l10n';
import type { FailureView, HandInView, HintsView, LabView, PartView } from '../../protocol';
import { nameOf } from '../files/disk';
import type { HandedIn } from './handedIn';

const SHOWN_PRINTED = 1000;

export interface Failure {
  readonly view: FailureView;
  readonly where: (SourceLine & { readonly column?: number }) | undefined;
  /** The full name of the method that it is in. */
  readonly method: string | undefined;
  /** Absent for a compile error. */
  readonly result?: MethodResult;
}

/** The one thing to look at: a compile error, else the method that was chosen, else the first that is wrong. */
export function failureIn(
  { compileErrors: [error], results }: Report,
  chosen: string | undefined,
): Failure | undefined {
  if (error) {
    const message = withoutControls(compileSentence(error));
    const view = { title: t('Compile error'), message, printed: '', line: lineName(error) };
    const method = error.method && `${error.method.owner}.${error.method.name}`;
    return { view: { ...view, isWrong: true, hasBoard: false, canStep: false }, where: error, method };
  }
  const open = [
    ...results.filter(({ status }) => status === 'failed'),
    ...results.filter(({ status }) => status === 'notChecked'),
  ];
  const result = open.find(({ name }) => name === chosen) ?? open[0];
  if (!result) return undefined;
  const where = result.where ?? result.declared;
  const view = {
    title: result.name,
    isWrong: result.status === 'failed',
    message: withoutControls(messageOf(result)),
    printed: withoutControls(result.printed ?? '')
      .trim()
      .slice(0, SHOWN_PRINTED),
    line: where ? lineName(where) : null,
    hasBoard: boardsOf(result) !== undefined,
    canStep: result.status === 'failed' && result.input !== undefined,
  };
  return { view, where, method: result.name, result };
}

function partView([group, results]: [string, MethodResult[]]): PartView {
  const passed = results.filter(({ status }) => status === 'passed').length;
  return {
    title: t('{0}: {1} of {2}', group, passed, results.length),
    passed,
    methods: results.map(({ name, status }) => ({ name, sign: STATUS_SIGNS[status], status: statusName(status) })),
  };
}

/** `codeNow` is the hash of the lab's code. */
export const handInView = ({ zip, time, verdict, isWell, code }: HandedIn, codeNow: string): HandInView => ({
  name: nameOf(Uri.parse(zip)),
  time: new Date(time).toLocaleString(env.language, { dateStyle: 'medium', timeStyle: 'short' }),
  verdict: withoutControls(verdict),
  isWell,
  isOutdated: code !== codeNow,
});

/** What the student has clicked on in the side bar. */
export interface Choices {
  /** The method that was clicked last. */
  chosen?: string;
  /** How many hints were asked for, by the method's full name. */
  readonly hintsAsked: Map<string, number>;
}

function hintsView({ assignment }: Report, method: AssignedMethod, { hintsAsked }: Choices): HintsView | null {
  const [name, hints] = [fullName(method), hintsFor(assignment, method)];
  if (hints.length === 0) return null;
  return { method: name, shown: hints.slice(0, hintsAsked.get(name) ?? 0), total: hints.length };
}

export function reportView(
  report: Report,
  choices: Choices,
): Omit<LabView, 'title' | 'isChecking' | 'isOutdated' | 'obstacle' | 'handIn'> {
  const { assignment, results, notes, compileErrors } = report;
  const methodNamed = (name: string | undefined): AssignedMethod | undefined =>
    markedMethods(assignment).find((method) => fullName(method) === name);
  const groups = groupsOf(results).sort(([, [a]], [, [b]]) => Number(a?.bonus) - Number(b?.bonus));
  const failure = failureIn(report, choices.chosen);
  const next = methodNamed(groups.flatMap(([, group]) => group).find(({ status }) => status === 'notStarted')?.name);
  const clicked = results.find(({ name, status }) => name === choices.chosen && status !== 'passed');
  const inHand = methodNamed(clicked?.name) ?? (failure ? methodNamed(failure.method) : next);
  return {
    parts: groups.map(partView),
    failure: failure?.view ?? null,
    next: next ? { name: fullName(next), task: taskOf(assignment, next) } : null,
    hints: inHand ? hintsView(report, inHand, choices) : null,
    isDone: compileErrors.length === 0 && results.every(({ status, bonus }) => bonus || status === 'passed'),
    notes: notes.map((note) => withoutControls(t('Note: {0}', noteSentence(note)))),
  };
}
