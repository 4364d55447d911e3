/** The record of a teacher's own method. What it expects is what their solution did. */
import { literalOf, newMethodsOf, type AddedMethod, type GreenfootAssignment } from '../../../assignment';
import { sameCell } from '../../../core/cells';
import { homeOf } from '../../../core/figures';
import { t } from '../../../l10n';
import type { Finding, WorldCall } from '../../result';
import type { StandInWork } from '../../studentCode';
import { figureOf, judgeOf } from '../edition';
import type { MethodRecord, ReplacedCall, Seen } from '../methodRecord';
import { leavesBoard, showsMessage } from '../methods/findings';
import { HANDOUT_RECORDS } from '../methods/handoutRecords';
import { standOf, type Scene } from '../scene';
import { sceneAfter, type Answers, type Question, type WhyNoAnswers } from './answers';
import { argumentsOf, valueLists } from './cases';

/** What the handout leaves open in the methods that the solution calls is open here too. */
function withFreedomsOf(calls: readonly string[], call: WorldCall, expected: Scene, actual: Scene): Scene {
  const { edition } = expected;
  return edition.methods
    .filter(({ id }) => calls.includes(id))
    .reduce((scene, { id, inClass, owner }) => {
      // The other judges inherit Judge's methods.
      const judge = judgeOf(edition, inClass === 'Judge' ? call.owner : owner);
      return HANDOUT_RECORDS[id]?.allowing?.(scene, actual, judge) ?? scene;
    }, expected);
}

function assess(
  { added }: AddedMethod,
  answers: Answers,
  call: WorldCall,
  { after, returned, read }: Seen,
): Finding | null {
  const answer = answers.answerTo(call);
  if (!answer) throw new Error(`There is no answer for this call of ${added.name}.`);
  const { returns } = added;
  if (returns !== 'void' && returned !== answer.returned)
    return { kind: 'returned', expected: literalOf(returns, answer.returned), actual: literalOf(returns, returned) };
  const expected = sceneAfter(call.scene, answer);
  const onBoard =
    leavesBoard(expected, after) && leavesBoard(withFreedomsOf(answers.calls, call, expected, after), after);
  return onBoard ?? showsMessage(answer.shown, read);
}

function workFor(
  method: AddedMethod,
  answers: Answers,
  call: ReplacedCall,
): ReturnType<NonNullable<MethodRecord['standIn']>> {
  const { scene, values, receiverClass } = call;
  const owner = receiverClass || method.owner;
  // Through super, a judge asks for what his own method hides in the solution too.
  const isHidden =
    owner !== method.owner &&
    newMethodsOf(scene.edition).some((other) => other.owner === owner && other.name === method.name);
  if (isHidden) return undefined;
  const question: Question = { scene, owner, args: argumentsOf(method, values) };
  function known(): StandInWork | undefined {
    const answer = answers.answerTo(question);
    const after = answer && sceneAfter(scene, answer);
    return answer && { scene: after === scene ? undefined : after, returned: answer.returned, shown: answer.shown };
  }
  return known() ?? answers.learn?.([question]).then(known);
}

export function newMethodRecord(
  edition: GreenfootAssignment,
  method: AddedMethod,
  answers: Answers | WhyNoAnswers,
): MethodRecord {
  const figure = figureOf(method.inClass);
  const isAtWork = (scene: Scene): boolean => !figure || !sameCell(standOf(scene, figure), homeOf(figure));
  const known = 'kind' in answers ? undefined : answers;
  return {
    trials: () => known?.cases ?? [],
    check: 'kind' in answers ? () => Promise.resolve({ status: 'notChecked', finding: answers }) : undefined,
    async complete({ owner }, trials) {
      const questions = trials.map((trial) => ({ ...trial, owner }));
      await known?.learn?.(questions);
      return questions.filter((question) => known?.answerTo(question));
    },
    example: (scene) =>
      known?.cases.at(Math.floor(known.cases.length / 3)) ?? {
        scene,
        args: argumentsOf(
          method,
          valueLists(edition, method).map(([first = '']) => first),
        ),
      },
    covers: {
      test: (call) => (known?.learn ? isAtWork(call.scene) : known?.answerTo(call) !== undefined),
      otherwise: () =>
        t('Your teacher has recorded no answer for this board. Check My Code tries it on boards that have one.'),
    },
    leaves: 'message',
    startsBlank: true,
    assess: (call, seen) => (known ? assess(method, known, call, seen) : null),
    standIn: (call) => known && workFor(method, known, call),
  };
}
