import type { Finding } from '../../checker';
import { differingCells, JUDGE_CLASSES, type Effect, type WorldState } from '../../checker/live';
import {
  boardsOf,
  compileSentence,
  findingSentence,
  lineName,
  whatHappened,
  withoutControls,
} from '../../checker/render';
import { JUDGE_TRAITS, JUDGES } from '../../core/judges';
import { CELL_ALPHABET } from '../../formats/save/cellForm';
import { t } from '../../l10n';
import type { BoardView, LiveView, LogEntry } from '../../protocol';
import { folderName } from '../labs/labArguments';
import { mismatchOf, sceneView } from '../labs/sceneViews';
import { callText } from './calls';
import type { Entry, LiveSession } from './liveSession';
import type { ShownStep } from './stepper';

const SHOWN_PRINTED = 4000;
const LONGEST_MESSAGE = 40;

export const TRAY: LiveView['tray'] = [...CELL_ALPHABET].flatMap(([letter, piece]) =>
  piece.kind === 'peg' || piece.kind === 'mark' ? { letter, piece } : [],
);

export const agreementOf = ({ opinion }: Partial<Effect>): boolean | null =>
  opinion ? opinion.status === 'passed' : null;

const shortened = (printed = ''): string =>
  withoutControls(printed.slice(0, SHOWN_PRINTED)) + (printed.length > SHOWN_PRINTED ? '…' : '');

const objectionTo = (call: string, finding: Finding): string =>
  finding.kind === 'board' && finding.actual.items.length === 0
    ? t('The world is empty. Filling it is the job of initialize.')
    : findingSentence(finding, call, call, true);

function logEntry({ id, title, effect = {} }: Entry): LogEntry {
  const { trouble, opinion, returned, written, isUndone } = effect;
  const undone = isUndone ? ` ${t('The world is as it was before the call.')}` : '';
  return {
    id,
    title,
    returned: returned && shortened(returned),
    written,
    printed: shortened(effect.printed),
    error: trouble && t('It went wrong: {0}.', whatHappened(trouble)) + undone,
    line: trouble?.where && lineName(trouble.where),
    agrees: trouble ? null : agreementOf(effect),
    objection: opinion?.finding && !trouble ? objectionTo(title, opinion.finding) : undefined,
    hasBoard: opinion && boardsOf(opinion) !== undefined,
  };
}

function boardOf({ scene, actors, texts }: WorldState): BoardView {
  const others = actors.flatMap(({ type, letter, isSign, x, y }) => (letter || isSign ? [] : { name: type, x, y }));
  const message = texts.findLast((text) => text.includes('scored')) ?? texts.at(-1) ?? '';
  return sceneView(scene, message.slice(0, LONGEST_MESSAGE), others);
}

/** `compared` is the id of the entry for which the engine's board has been asked. */
export function liveView(session: LiveSession, step: ShownStep | undefined, compared: number | undefined): LiveView {
  const { compileError, last, log } = session;
  const state = step?.world ?? session.state;
  const opinion = log.find(({ id }) => id === compared)?.effect?.opinion;
  const mismatch = opinion && !step ? mismatchOf(opinion) : undefined;
  return {
    folder: folderName(session.lab.uri),
    board: mismatch?.actual ?? boardOf(state),
    secret: state.scene.secret.slice(0, LONGEST_MESSAGE),
    tray: TRAY,
    judges: JUDGES.map((judge) => ({ name: JUDGE_CLASSES[judge], letter: JUDGE_TRAITS[judge].letter })),
    staleBecause: compileError ? compileSentence(compileError) : null,
    step: step?.text ?? null,
    engine: mismatch && compared ? { id: compared, board: mismatch.expected } : null,
    marked: mismatch?.differing ?? (step ? differingCells(step.previous.scene, state.scene) : []),
    log: step ? [{ id: 0, title: step.title, printed: shortened(step.printed) }] : log.map(logEntry),
    lastCall: last ? callText(last.call) : null,
  };
}
