/** A Program, as steps. */
import type { Program, RowClass } from '../studentCode';
import type { Run } from './runner';
import type { Answerer, Step } from './steps';

/** The runner gives each answer of a row as one character, counted from this one. */
const ZERO = '0'.charCodeAt(0);

/** `run` starts afresh, and `ids` are those of the lab's methods. */
export function programOver(
  run: (seed: number, steps: readonly Step[], answer: Answerer) => Promise<Run>,
  ids: readonly string[],
): Program {
  const makeRows = ({ name, length, pegs, from, quantities }: RowClass): Step[] => [
    ...ids.flatMap((id, index): Step[] => (quantities[id] ? [['counts', index, quantities[id]]] : [])),
    ['rows', name, length, pegs.join(' '), from],
  ];

  return {
    play(game) {
      const steps: Step[] = game.rows ? makeRows(game.rows) : [];
      if (game.isRecorded) steps.push(['trace']);
      return run(game.seed, [...steps, ['main', game.owner]], ([question, printed = '']) => {
        if (question !== 'input') return [['answer', '=']];
        const line = game.nextLine(printed);
        return [['answer', line === undefined ? '' : `${line}\n`]];
      });
    },

    async askRows(rows, question) {
      const { method, counts, isEachWithEach, isRecorded } = question;
      const call = [
        method,
        counts === 'color' ? 'color' : 'row',
        [...question.rows].join(' '),
        [...question.args].join(' '),
      ] as const;
      const steps = makeRows(rows);
      const made = steps.length - 1;
      if (isRecorded) steps.push(['prepare', ...call], ['trace']);
      steps.push([isEachWithEach ? 'askAll' : 'ask', ...call]);
      const ended = await run(0, steps, ([asked]) => [['answer', asked === 'input' ? '' : '=']]);
      const [answers = '', last] = (ended.results[steps.length - 1]?.value ?? ended.answersSoFar).split(' ');
      const answerAt = (index: number): number => answers.charCodeAt(index) - ZERO;
      return { ...ended, colorType: ended.results[made]?.value, count: answers.length, answerAt, last };
    },
  };
}
