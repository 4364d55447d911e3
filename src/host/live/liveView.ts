import {
  foundationsOf,
  fullName,
  markedMethods,
  methodOf,
  pegLetters,
  type GreenfootAssignment,
} from '../../assignment';
import type { Finding } from '../../checker';
import { differingCells, INITIALIZE, MARK_LETTERS, type Effect, type Scene, type WorldState } from '../../checker/live';
import {
  boardsOf,
  compileSentence,
  findingSentence,
  lineName,
  notCheckedSentence,
  pathOutsideSentence,
  troubleSentence,
  withoutControls,
} from '../../checker/render';
import { JUDGE_TRAITS, JUDGES, type Judge } from '../../core/judges';
import { t } from '../../l10n';
import type { BoardView, LiveView, LogEntry } from '../../protocol';
import { folderName } from '../labs/labArguments';
import { mismatchOf, pieceOf, sceneView } from '../labs/sceneViews';
import { callText } from './calls';
import type { Entry, LiveSession } from './liveSession';
import type { ShownStep } from './stepper';
import { olderCodeSentence } from './stepWords';

const SHOWN_PRINTED = 4000;
const LONGEST_MESSAGE = 40;

const WORLD_BUTTONS = ['showScore', 'saveGame', 'loadGame', 'updateHighscores'].map(
  (name) => `MastermindWorld.${name}`,
);
const JUDGE_BUTTONS: Record<Judge, string> = {
  judge: 'Judge.judgeRow',
  nice: 'NiceJudge.judgeRow',
  friend: 'FriendJudge.judgeRow',
};

export const trayOf = (edition: GreenfootAssignment): LiveView['tray'] =>
  [...pegLetters(edition), ...Object.values(MARK_LETTERS)].map((letter) => ({
    letter,
    piece: pieceOf(edition, letter),
  }));

/** A method that is taken out of the marks is still there if others build on it. */
function namesOf(edition: GreenfootAssignment, id: string): string[] {
  const method = methodOf(edition, id);
  const isProvided = markedMethods(edition).some((other) => foundationsOf(edition, other).includes(method));
  return method.isMarked || isProvided ? [fullName(method)] : [];
}

export const agreementOf = ({ verdict }: Partial<Effect>): boolean | null =>
  verdict ? verdict.status === 'passed' : null;

const shortened = (printed = ''): string =>
  withoutControls(printed.slice(0, SHOWN_PRINTED)) + (printed.length > SHOWN_PRINTED ? '…' : '');

const objectionTo = (call: string, finding: Finding): string =>
  finding.kind === 'board' && finding.actual.items.length === 0
    ? t('The world is empty. Filling it is the job of {0}.', methodOf(finding.actual.edition, INITIALIZE).name)
    : findingSentence(finding, call, call, true);

const notesOnFiles = ({ pathOutside, leftAlone = [] }: Partial<Effect>): string[] => [
  ...(pathOutside ? [pathOutsideSentence(pathOutside.path)] : []),
  ...leftAlone.map((name) =>
    t('{0} was not changed, because it is a link or past the limit of 20 text files of 1 MB.', name),
  ),
];

function logEntry({ id, title, effect = {}, earlier }: Entry, { edition }: Scene): LogEntry {
  const { trouble, verdict, whyNotChecked, returned, written, replaced = [], isUndone, isInterrupted } = effect;
  const undone = isUndone ? ` ${t('The world is as it was before the call.')}` : '';
  return {
    id,
    title,
    returned: returned && shortened(returned),
    written,
    canRestore: replaced.length > 0,
    canPutBack: earlier !== undefined && JSON.stringify(earlier.edition) === JSON.stringify(edition),
    printed: shortened(effect.printed),
    note: withoutControls(notesOnFiles(effect).join(' ')),
    error: trouble && (isInterrupted ? t('You stopped it.') : troubleSentence(trouble)) + undone,
    whyNotChecked: whyNotChecked && !trouble ? notCheckedSentence(whyNotChecked) : undefined,
    line: trouble?.where && lineName(trouble.where),
    agrees: trouble ? null : agreementOf(effect),
    objection: verdict?.finding && !trouble ? objectionTo(title, verdict.finding) : undefined,
    hasBoard: verdict && boardsOf(verdict) !== undefined,
  };
}

function boardOf({ scene, actors, texts }: WorldState): BoardView {
  const others = actors.flatMap(({ type, letter, isSign, x, y }) => (letter || isSign ? [] : { name: type, x, y }));
  const fixedWords = scene.edition.score.message.split(/\{\w+\}/);
  const message = texts.findLast((text) => fixedWords.every((words) => text.includes(words))) ?? texts.at(-1) ?? '';
  return sceneView(scene, message.slice(0, LONGEST_MESSAGE), others);
}

/** `compared` is the id of the entry for which the engine's board has been asked. */
export function liveView(session: LiveSession, step: ShownStep | undefined, compared: number | undefined): LiveView {
  const { compileError, last, log } = session;
  const state = step?.world ?? session.state;
  const { edition } = state.scene;
  const verdict = log.find(({ id }) => id === compared)?.effect?.verdict;
  const mismatch = verdict && !step ? mismatchOf(verdict) : undefined;
  return {
    folder: folderName(session.lab.uri),
    board: mismatch?.actual ?? boardOf(state),
    secret: state.scene.secret.slice(0, LONGEST_MESSAGE),
    tray: trayOf(edition),
    judges: JUDGES.flatMap((judge) =>
      namesOf(edition, JUDGE_BUTTONS[judge]).map((name) => ({ name, letter: JUDGE_TRAITS[judge].letter })),
    ),
    worldCalls: WORLD_BUTTONS.flatMap((id) => namesOf(edition, id)),
    staleBecause: compileError ? compileSentence(compileError) : null,
    step: step?.text ?? null,
    stepWarning: step?.isOlderCode ? olderCodeSentence() : null,
    engine: mismatch && compared ? { id: compared, board: mismatch.expected } : null,
    marked: mismatch?.differing ?? (step ? differingCells(step.previous.scene, state.scene) : []),
    log: step
      ? [{ id: 0, title: step.title, printed: shortened(step.printed) }]
      : log.map((entry) => logEntry(entry, state.scene)),
    running: session.running ? callText(session.running) : null,
    lastCall: last ? callText(last.call) : null,
  };
}
