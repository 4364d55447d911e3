/** Records a test's call as the check made it, in a folder of its own, so that no file of the project is touched. */
import { ANIMALS, CLASSIC } from '../../core/rules';
import { LABS } from '../allLabs';
import type { Checker } from '../checker';
import { makeRows } from '../console/codes';
import { gameSteps } from '../console/gameCheck';
import { stepFor } from '../console/rowChecks';
import { declarationOf } from '../declarations';
import { HIGHSCORE_FILE, SAVE_FILE } from '../greenfoot/edition';
import { allJudged, saveText } from '../greenfoot/effects';
import { sceneWith, withFigureAt } from '../greenfoot/scene';
import { SET_UP, stepsFor } from '../greenfoot/trials';
import type { Build } from '../java/build';
import type { Step } from '../java/steps';
import { fullName, type LabMethod, type Subject } from '../labDefinition';
import type { Project } from '../projects/project';
import type { Input, MethodResult } from '../result';
import { subjectOf } from '../subject';
import { recordingOf, type Recording } from './recording';
import { stateIn } from './worldState';

/** For a method that has no failing input. */
function ordinaryInput({ owner, parameters }: LabMethod, name: string): Input {
  if (owner === 'Game') return { kind: 'game', seed: 0, typed: ['red', 'red', 'blue', 'green'] };
  if (owner === 'RowOfColors') {
    const [row, other] = ['0123', '0011'].map((digits) => parseInt(digits, CLASSIC.colors));
    const takes = name === 'colorCount' ? 'color' : 'row';
    return { kind: 'row', name, row: row ?? 0, takes, argument: takes === 'row' ? (other ?? 0) : 0 };
  }
  if (name === 'initialize') return { kind: 'construction', owner };
  const played = allJudged(sceneWith('pwd', { 1: 'pdw' }), 'nice');
  const scene = /cheat/i.test(name)
    ? withFigureAt(played, 'naughty', { x: 0, y: 2 })
    : withFigureAt(played, 'judge', { x: ANIMALS.pegs, y: 1 });
  const file =
    name === 'loadGame' ? { name: SAVE_FILE, text: saveText(played) } : { name: HIGHSCORE_FILE, text: '6 3 2' };
  return { kind: 'world', owner, name, scene, file, argument: parameters > 0 ? 1 : undefined };
}

/** The last of them is the call. */
function stepsOf(input: Input, subject: Subject, rows: Step): Step[] {
  if (input.kind === 'world') return [...SET_UP, ...stepsFor(input)];
  if (input.kind === 'row') return [rows, stepFor(input)];
  return input.kind === 'game' ? gameSteps(subject) : [...SET_UP];
}

export interface RecordedTest {
  readonly input: Input;
  readonly recording?: Recording;
}

/** `build` has to be a traced one. */
export async function recordTest(
  checker: Checker,
  project: Project,
  build: Build,
  result: MethodResult,
): Promise<RecordedTest> {
  const lab = LABS[project.lab];
  const method = lab.methods.find((candidate) => fullName(candidate) === result.name);
  if (!method) throw new Error(result.name);
  const input = result.input ?? ordinaryInput(method, declarationOf(build, method)?.name ?? method.name);
  const runner = await checker.openRunner(project);
  try {
    runner.load(build);
    const subject = subjectOf(lab, runner, new Set(result.standIns.filter((name) => name !== result.name)));
    const steps = stepsOf(input, subject, makeRows(result.cause === 'string-identity' ? 'typed' : 'lenient'));
    const typed = input.kind === 'game' ? input.typed.map((line) => `${line}\n`) : [];
    const run = await subject.run([...steps.slice(0, -1), ['trace'], ...steps.slice(-1)], {
      seed: input.kind === 'game' ? input.seed : 0,
      answer: () => [['answer', typed.shift() ?? '']],
    });
    const listed =
      project.lab === 'greenfoot' && runner.isRunning ? await runner.run([['actors']], () => []) : undefined;
    return { input, recording: recordingOf(run, build, stateIn(listed)) };
  } finally {
    await checker.closeRunner(runner);
  }
}
