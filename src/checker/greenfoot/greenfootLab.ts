import {
  classLetters,
  className,
  GREENFOOT_HELPERS,
  markedMethods,
  type AssignedMethod,
  type GreenfootAssignment,
} from '../../assignment';
import type { Lab, Subject } from '../labDefinition';
import type { Input, Outcome } from '../result';
import { GENERATE_SECRET, HIGHSCORE_FILE, INITIALIZE, jobOf, SAVE_FILE, worldClass } from './edition';
import { allJudged, saveText } from './effects';
import { checkOnBoards, TrialStore } from './methodCheck';
import { greenfootNotes } from './notes';
import { differenceFrom } from './otherEdition';
import { exampleSecret, sceneWith, withFigureAt } from './scene';
import { checkGenerateSecret } from './secretCheck';
import { withOwnSecretIfNeeded } from './secretCopies';
import { causeWithSource } from './sourceCauses';
import { inNewWorld, prepare } from './trials';

/** What the course's starter has in the bodies that are to be written. */
const PROVIDED_LINES =
  /^(System\.out\.println\("\w+ looks at row " \+ row\)|MastermindWorld\.clearBalloons\(row\)|removeAllObjects\(\));$/;

/** Row 1 has the secret's pegs in another order, and its balloons. */
function exampleInput(edition: GreenfootAssignment, method: AssignedMethod, name: string): Input {
  const { owner, parameters } = method;
  const job = jobOf(method);
  if (job === 'initialize') return { kind: 'construction', owner };
  const secret = exampleSecret(edition);
  const guess = secret.slice(0, -2) + secret.slice(-1) + secret.slice(-2, -1);
  const played = allJudged(sceneWith(edition, secret, { 1: guess }), 'nice');
  const scene =
    job === 'cheat' || job === 'superCheat'
      ? withFigureAt(played, 'naughty', { x: 0, y: 2 })
      : withFigureAt(played, 'judge', { x: edition.length, y: 1 });
  const file = job === 'loadGame' ? { name: SAVE_FILE, text: saveText(played) } : undefined;
  return { kind: 'world', owner, name, scene, file, argument: parameters > 0 ? 1 : undefined };
}

export function greenfootLab(edition: GreenfootAssignment): Lab {
  const store = new TrialStore(edition);
  function check(method: AssignedMethod, subject: Subject, name: string): Promise<Outcome> {
    const job = jobOf(method);
    const target = { subject, edition, job, name, owner: method.owner };
    if (job === 'generateSecret') return checkGenerateSecret(target);
    return withOwnSecretIfNeeded(target, (chosen) => checkOnBoards(chosen, store, job));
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
    setUpMethods: [INITIALIZE, GENERATE_SECRET],
    warmUp: () => void store.prepare(marked.map(jobOf)),
    differenceFrom: (project, build, idle) => differenceFrom(edition, project, build, idle),
    filesOfChecks: [SAVE_FILE, HIGHSCORE_FILE],
    causeWithSource: (owner, method, suggested) => causeWithSource(edition, owner, method, suggested),
    notes: (build, project, subject) => greenfootNotes(edition, build, project, subject),
    exampleInput: (method, name) => exampleInput(edition, method, name),
    record(input, subject) {
      if (input.kind !== 'world') return inNewWorld({ subject, edition, isRecorded: true }, () => undefined);
      return inNewWorld({ subject, edition, drawsWith: input.drawsWith }, (world) => {
        prepare(world, input);
        world.record();
        world.call(input.owner, input.name, input.argument);
      });
    },
  };
}
