/** Answers that come from running the teacher's solution. */
import { fullName, placeholderOf, type AddedMethod, type GreenfootAssignment } from '../../../assignment';
import { t } from '../../../l10n';
import { classNamed } from '../../declarations';
import type { Build, MethodOutline } from '../../java/build';
import { JavaFailed } from '../../javaFailed';
import type { Solution } from '../../labDefinition';
import type { WorldMaker } from '../../studentCode';
import type { Trouble } from '../../trouble';
import type { Trial } from '../methodRecord';
import { inNewWorld } from '../trials';
import {
  answerOf,
  boardKey,
  valuesIn,
  valuesKey,
  type Answer,
  type Answers,
  type Question,
  type WhyNoAnswers,
} from './answers';
import { candidatesFor, mostTelling, smallestFirst, type BoardSet } from './cases';
import { throwingAtOpenCalls } from './openCalls';

/** Far below the fuel of one run. */
const MOST_CALLS_IN_A_RUN = 1000;
const SECOND_SEED = 1;

interface Asked {
  /** One for each question up to the trouble. Null where the solution threw. */
  readonly answers: readonly (Answer | null)[];
  readonly called: readonly string[];
  readonly trouble?: Trouble | undefined;
}

export async function askSolution(
  solution: WorldMaker,
  name: string,
  questions: readonly Question[],
  seed = 0,
): Promise<Asked> {
  const [first] = questions;
  if (!first) return { answers: [], called: [] };
  const { seen, called, trouble } = await inNewWorld(
    { subject: solution, edition: first.scene.edition },
    (world) =>
      questions.slice(0, MOST_CALLS_IN_A_RUN).map(({ scene, owner, args }) => {
        world.arrange(scene);
        world.clearTexts();
        return { scene, made: world.tryCall({ owner, name, args }), look: world.look(), texts: world.shownText() };
      }),
    seed,
  );
  const answers = seen.flatMap(({ scene, made, look, texts }) => {
    const [returned, after, read] = [made(), look(), texts()];
    if (returned === undefined || !after || read === undefined) return [];
    return [returned === null ? null : answerOf(scene, { after, returned, read })];
  });
  if (trouble) return { answers, called, trouble };
  const rest = await askSolution(solution, name, questions.slice(MOST_CALLS_IN_A_RUN), seed);
  return { ...rest, answers: [...answers, ...rest.answers], called: [...new Set([...called, ...rest.called])] };
}

function requireJava({ trouble }: Pick<Asked, 'trouble'>, method: AddedMethod): void {
  if (trouble?.kind === 'lost')
    throw new JavaFailed(t('Java ended while it ran the solution’s {0}.', fullName(method)));
}

/** Undefined unless the solution declares it as the edition does. */
export function declarationIn(build: Build, { owner, added }: AddedMethod): MethodOutline | undefined {
  return classNamed(build, owner)?.methods.find(
    ({ name, parameters, returns, isStatic }) =>
      name === added.name &&
      parameters.length === added.parameters.length &&
      returns === added.returns &&
      isStatic === added.isStatic,
  );
}

export const isUnwritten = ({ statements }: MethodOutline, { added }: AddedMethod): boolean =>
  statements?.every((statement) => statement === placeholderOf(added)) ?? false;

/** `solutionNow` gives the solution of the check that is under way, since answers outlast a checker. */
export async function solutionAnswers(
  edition: GreenfootAssignment,
  method: AddedMethod,
  solutionNow: () => Solution,
): Promise<Answers | WhyNoAnswers> {
  const { build } = solutionNow();
  const declared = declarationIn(build, method);
  const [error] = build.errors;
  if (error) return { kind: 'noAnswers', because: 'solutionDoesNotCompile' };
  if (!declared || isUnwritten(declared, method)) return { kind: 'noAnswers', because: 'notInSolution' };

  const known = new Map<string, Map<string, Answer | null>>();
  const callKey = (question: Question): string => valuesKey([question.owner, ...valuesIn(question)]);
  const lookUp = (question: Question): Answer | null | undefined =>
    known.get(boardKey(question.scene))?.get(callKey(question));
  async function ask(questions: readonly Question[]): Promise<Asked> {
    const unknown = questions.filter((question) => lookUp(question) === undefined);
    const asked = await askSolution(solutionNow(), method.name, unknown);
    const strict = throwingAtOpenCalls(edition, solutionNow(), asked.called);
    const strictly = strict && (await askSolution(strict, method.name, unknown));
    for (const [index, question] of unknown.entries()) {
      const answer = strictly?.answers[index] === null ? null : asked.answers[index];
      if (answer === undefined) break;
      const onBoard = known.get(boardKey(question.scene)) ?? new Map<string, Answer | null>();
      known.set(boardKey(question.scene), onBoard.set(callKey(question), answer));
    }
    return { ...asked, trouble: asked.trouble ?? strictly?.trouble };
  }

  const asQuestion = (trial: Trial): Question => ({ ...trial, owner: method.owner });
  const candidates = { seen: candidatesFor(edition, method, 'seen'), unseen: candidatesFor(edition, method, 'unseen') };
  const { called, trouble } = await ask([...candidates.seen, ...candidates.unseen].flat().map(asQuestion));
  requireJava({ trouble }, method);
  if (trouble) return { kind: 'noAnswers', because: 'solutionFails', trouble };
  for (const other of edition.methods.filter(({ id, added }) => !added && called.includes(id))) {
    if (await solutionNow().fails(other.id))
      return { kind: 'noAnswers', because: 'solutionIsWrong', method: fullName(other) };
  }
  const casesOf = (set: BoardSet): Trial[] =>
    mostTelling(candidates[set], (trial) => lookUp(asQuestion(trial)) ?? undefined, set);
  const seenCases = smallestFirst(casesOf('seen'));
  if (seenCases.length === 0) return { kind: 'noAnswers', because: 'solutionAlwaysThrows' };
  const cases = smallestFirst([...seenCases, ...casesOf('unseen')]);

  // Asked again with other chance and after other calls, it has to say the same.
  const backwards = cases.map(asQuestion).reverse();
  const again = await askSolution(solutionNow(), method.name, backwards, SECOND_SEED);
  requireJava(again, method);
  const differing = backwards.find((one, at) => JSON.stringify(again.answers[at]) !== JSON.stringify(lookUp(one)));
  if (differing)
    return { kind: 'noAnswers', because: 'solutionVaries', call: { ...differing, kind: 'world', name: method.name } };
  return {
    seenCases,
    cases,
    calls: called.filter((id) => id !== method.id),
    answerTo: (question) => lookUp(question) ?? undefined,
    async learn(questions) {
      await ask(questions);
    },
  };
}
