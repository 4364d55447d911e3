import {
  CHECKS_FILE,
  classLetters,
  className,
  GREENFOOT_HELPERS,
  markedMethods,
  methodOf,
  SET_UP_METHODS,
  type AssignedMethod,
  type GreenfootAssignment,
} from '../../assignment';
import type { Lab, Subject } from '../labDefinition';
import type { Input, Outcome, WorldCall } from '../result';
import type { Ending } from '../studentCode';
import { HIGHSCORE_FILE, SAVE_FILE, worldClass } from './edition';
import { allJudged } from './effects';
import { checkOnBoards } from './methodCheck';
import { onRow } from './methodRecord';
import { greenfootNotes } from './notes';
import { differenceFrom } from './otherEdition';
import { recordsOf } from './records';
import { exampleSecret, sceneWith, withFigureAt } from './scene';
import { withOwnSecretIfNeeded } from './secretCopies';
import { causeWithSource } from './sourceCauses';
import { inNewWorld, prepare } from './trials';
import { perform, playWholeGame } from './wholeGame';

/** What the course's starter has in the bodies that are to be written. */
const PROVIDED_LINES =
  /^(System\.out\.println\("\w+ looks at row " \+ row\)|MastermindWorld\.clearBalloons\(row\)|removeAllObjects\(\));$/;

/** Row 1 has the secret's pegs in another order, and its balloons. */
function exampleInput(edition: GreenfootAssignment, method: AssignedMethod, name: string): Input {
  const { owner, parameters } = method;
  const secret = exampleSecret(edition);
  const guess = secret.slice(0, -2) + secret.slice(-1) + secret.slice(-2, -1);
  const played = allJudged(sceneWith(edition, secret, { 1: guess }), 'nice');
  const { example } = recordsOf(edition).of(method);
  const trial = example
    ? example(played)
    : { scene: withFigureAt(played, 'judge', { x: edition.length, y: 1 }), args: parameters > 0 ? onRow(1) : [] };
  return trial ? { ...trial, kind: 'world', owner, name } : { kind: 'construction', owner };
}

/** A game is recorded from the step after which it went wrong. */
function recordCall(
  edition: GreenfootAssignment,
  subject: Subject,
  call: WorldCall,
): Promise<Ending & { returned?: string }> {
  const { game, drawsWith } = call;
  return inNewWorld(
    { subject, edition, drawsWith },
    (world) => {
      if (!game) prepare(world, call);
      const steps = game?.steps ?? [{ does: 'call', id: '', ...call }];
      for (const [index, step] of steps.entries()) {
        if (index === (game?.blamed ?? 0)) world.record();
        perform(world, step);
      }
    },
    game?.seed,
  );
}

export function greenfootLab(edition: GreenfootAssignment): Lab {
  const records = recordsOf(edition);
  function check(method: AssignedMethod, subject: Subject, name: string): Promise<Outcome> {
    const target = { subject, edition, record: records.of(method), name, owner: method.owner };
    return target.record.check?.(target) ?? withOwnSecretIfNeeded(target, checkOnBoards);
  }
  const takenOut = edition.methods.filter(({ isMarked }) => !isMarked).map(({ name }) => name);
  const marked = markedMethods(edition);
  return {
    assignment: edition,
    methods: marked.map((method) => ({ ...method, check: (subject, name) => check(method, subject, name) })),
    classes: [worldClass(edition), ...classLetters(edition).map(([name]) => name)],
    hasFixedSignatures: true,
    providedLines: PROVIDED_LINES,
    provided: [
      ...['GWorld', 'Message'].map((name) => className(edition, name)),
      ...GREENFOOT_HELPERS,
      ...takenOut.filter((name) => !marked.some((method) => method.name === name)),
    ],
    setUpMethods: SET_UP_METHODS,
    mayAlsoBuildOn: (method) => records.mayAlsoBuildOn(method),
    async standIn({ id, values, receiver, cell, scene }) {
      const method = methodOf(edition, id);
      const { standIn } = records.of(method);
      return standIn ? standIn({ scene, values, ownerClass: method.owner, receiverClass: receiver, self: cell }) : {};
    },
    useSolution: (solution) => records.useSolution(solution),
    checkTogether: (subject, passed) => playWholeGame(edition, subject, passed),
    warmUp() {
      for (const record of marked.map((method) => records.of(method))) {
        record.trials(edition);
        record.warmUp?.(edition);
      }
    },
    differenceFrom: (project, build, idle) => differenceFrom(edition, project, build, idle),
    filesOfChecks: [SAVE_FILE, HIGHSCORE_FILE, CHECKS_FILE],
    causeWithSource: (owner, method, suggested) => causeWithSource(edition, owner, method, suggested),
    notes: (build, project, subject) => greenfootNotes(edition, build, project, subject),
    exampleInput: (method, name) => exampleInput(edition, method, name),
    record: (input, subject) =>
      input.kind === 'world'
        ? recordCall(edition, subject, input)
        : inNewWorld({ subject, edition, isRecorded: true }, () => undefined),
  };
}
