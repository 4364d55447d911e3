/** The recorded checks that a starter holds: cases and the solution's answers, and nothing of its code. docs/files.md has the format. */
import * as v from 'valibot';
import {
  declarationText,
  pegLetters,
  type AddedMethod,
  type GreenfootAssignment,
  type Value,
} from '../../../assignment';
import type { Trial } from '../methodRecord';
import { oncePerEdition } from '../methods/turns';
import { isBlock, startItemsOf, type Item, type Scene } from '../scene';
import { boardKey, valuesIn, valuesKey, type Answer, type Answers, type WhyNoAnswers } from './answers';
import { argumentsOf, combinations, valueLists } from './cases';

const VERSION = 1;
/** In place of an answer's number, where the solution throws. */
const NO_ANSWER = -1;

const items = v.pipe(v.string(), v.regex(/^(\w\d+,\d+ ?)*$/));
const value = v.union([v.number(), v.boolean(), v.string()]);

const fileSchema = v.object({
  version: v.literal(VERSION),
  game: v.string(),
  boards: v.array(v.tuple([v.string(), items])),
  methods: v.array(
    v.object({
      class: v.string(),
      declaration: v.string(),
      values: v.array(v.array(value)),
      calls: v.array(v.string()),
      answers: v.array(
        v.object({
          returned: v.string(),
          removed: items,
          added: items,
          secret: v.optional(v.string()),
          shown: v.string(),
        }),
      ),
      /** A board's number, the arguments, and an answer's number. */
      checks: v.array(v.tuple([v.number(), v.array(value), v.number()])),
      /** A board's number, and an answer's for each combination of the values. These stand in for a faulty method. */
      allAnswers: v.array(v.tuple([v.number(), v.array(v.number())])),
    }),
  ),
});

type ChecksFile = v.InferOutput<typeof fileSchema>;

/** Answers hold only for the game that they were recorded in. */
const gameOf = (edition: GreenfootAssignment): string =>
  `${edition.length} pegs from ${pegLetters(edition).join('')} in ${edition.rows} rows`;

const itemsText = (all: readonly Item[]): string => all.map(({ letter, x, y }) => `${letter}${x},${y}`).join(' ');

const itemsIn = (text: string): Item[] =>
  Array.from(text.matchAll(/(\w)(\d+),(\d+)/g), ([, letter = '', x, y]) => ({ letter, x: Number(x), y: Number(y) }));

/** Gives each distinct entry a number. */
function numbering<Entry>(): { entries: Entry[]; numberOf: (entry: Entry, key?: string) => number } {
  const entries: Entry[] = [];
  const numbers = new Map<string, number>();
  function numberOf(entry: Entry, key = JSON.stringify(entry)): number {
    if (!numbers.has(key)) numbers.set(key, entries.push(entry) - 1);
    return numbers.get(key) ?? 0;
  }
  return { entries, numberOf };
}

export interface MethodToRecord {
  readonly method: AddedMethod;
  readonly answers: Answers;
  /** On these, the answer for every combination of values is kept. */
  readonly boardsOfCallers: readonly Scene[];
}

export function checksText(edition: GreenfootAssignment, recorded: readonly MethodToRecord[]): string {
  const boards = numbering<ChecksFile['boards'][number]>();
  const boardNumber = (scene: Scene): number =>
    boards.numberOf([scene.secret, itemsText(scene.items.filter((item) => !isBlock(item)))], boardKey(scene));
  const methods = recorded.map(({ method, answers, boardsOfCallers }): ChecksFile['methods'][number] => {
    const distinct = numbering<ChecksFile['methods'][number]['answers'][number]>();
    function answerNumber(trial: Trial): number {
      const answer = answers.answerTo({ ...trial, owner: method.owner });
      if (!answer) return NO_ANSWER;
      return distinct.numberOf({ ...answer, removed: itemsText(answer.removed), added: itemsText(answer.added) });
    }
    const values = valueLists(edition, method);
    return {
      class: method.inClass,
      declaration: declarationText(method.added),
      values,
      calls: [...answers.calls],
      checks: answers.seenCases.map((trial) => [
        boardNumber(trial.scene),
        valuesIn(trial) as Value[],
        answerNumber(trial),
      ]),
      allAnswers: boardsOfCallers.map((scene) => [
        boardNumber(scene),
        combinations(values).map((given) => answerNumber({ scene, args: argumentsOf(method, given) })),
      ]),
      answers: distinct.entries,
    };
  });
  const file: ChecksFile = { version: VERSION, game: gameOf(edition), boards: boards.entries, methods };
  return `${JSON.stringify(file)}\n`;
}

const noAnswers = (because: WhyNoAnswers['because']): WhyNoAnswers => ({ kind: 'noAnswers', because });

const fileOf = oncePerEdition((edition): { file: ChecksFile; scenes: Scene[] } | WhyNoAnswers => {
  if (edition.recordedChecks === undefined) return noAnswers('notRecorded');
  const json = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })),
    edition.recordedChecks,
  );
  if (json.success && json.output.version > VERSION) return noAnswers('tooNew');
  const { success, output: file } = v.safeParse(fileSchema, json.output);
  if (!success) return noAnswers('damaged');
  if (file.game !== gameOf(edition)) return noAnswers('outOfDate');
  const blocks = startItemsOf(edition).filter(isBlock);
  return {
    file,
    scenes: file.boards.map(([secret, text]) => ({ edition, secret, items: [...blocks, ...itemsIn(text)] })),
  };
});

export function recordedAnswers(edition: GreenfootAssignment, method: AddedMethod): Answers | WhyNoAnswers {
  const read = fileOf(edition);
  if ('kind' in read) return read;
  const { file, scenes } = read;
  const entry = file.methods.find(
    (other) => other.class === method.inClass && other.declaration === declarationText(method.added),
  );
  if (!entry || JSON.stringify(entry.values) !== JSON.stringify(valueLists(edition, method)))
    return noAnswers('outOfDate');
  const answers = entry.answers.map((one): Answer => ({
    ...one,
    removed: itemsIn(one.removed),
    added: itemsIn(one.added),
  }));
  const checked = new Map<string, Answer>();
  const cases = entry.checks.flatMap(([board, values, number]): Trial[] => {
    const [scene, answer] = [scenes[board], answers[number]];
    if (!scene || !answer) return [];
    checked.set(boardKey(scene) + valuesKey(values), answer);
    return [{ scene, args: argumentsOf(method, values) }];
  });
  // A check that is left out in silence could pass a wrong method.
  if (cases.length === 0 || cases.length < entry.checks.length) return noAnswers('damaged');
  const byBoard = new Map(
    entry.allAnswers.map(([board, numbers]) => [scenes[board] && boardKey(scenes[board]), numbers]),
  );
  const combinationKeys = byBoard.size > 0 ? combinations(entry.values).map(valuesKey) : [];
  return {
    cases,
    seenCases: cases,
    calls: entry.calls,
    answerTo(question) {
      if (question.owner !== method.owner) return undefined;
      const [board, values] = [boardKey(question.scene), valuesKey(valuesIn(question))];
      return checked.get(board + values) ?? answers[byBoard.get(board)?.[combinationKeys.indexOf(values)] ?? NO_ANSWER];
    },
  };
}
