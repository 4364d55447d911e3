import { markedMethods, type ConsoleAssignment } from '../../assignment';
import { classNamed } from '../declarations';
import type { Lab } from '../labDefinition';
import type { Note } from '../result';
import { makeRows, rightAnswers } from './codes';
import { checkGame, gameSteps } from './gameCheck';
import { checkOverAllCodes, stepFor, type Quantity } from './rowChecks';

const QUANTITIES: Record<string, Quantity> = { colorCount: 'count', numCodeBlack: 'black', numCodeWhite: 'white' };

const tables = new Map<Quantity, string>();

function tableOf(quantity: Quantity): string {
  const table = tables.get(quantity) ?? new TextDecoder().decode(rightAnswers()[quantity].map((value) => value + 48));
  tables.set(quantity, table);
  return table;
}

export const consoleLab = (assignment: ConsoleAssignment): Lab => ({
  assignment,
  methods: markedMethods(assignment).map((method) => {
    const quantity = QUANTITIES[method.name];
    return { ...method, check: quantity ? checkOverAllCodes(quantity) : checkGame };
  }),
  classes: ['RowOfColors', 'Game'],
  hasFixedSignatures: false,
  providedLines: /^$/,
  provided: [],
  warmUp: rightAnswers,

  prepareStandIn({ name }, index) {
    const quantity = QUANTITIES[name];
    return quantity ? [['table', index, tableOf(quantity)]] : [];
  },

  standIn: () => [['answer', 0]],

  // The handout asks for both, but neither can be marked by running the code.
  notes(build, _, subject) {
    const notes: Note[] = [];
    const [rows, game] = [classNamed(build, 'RowOfColors'), classNamed(build, 'Game')];
    const tests = rows?.methods.find(({ name }) => name === 'main');
    const isBegun = Object.keys(QUANTITIES).some((name) => subject.isStarted(`RowOfColors.${name}`));
    if (rows && isBegun && (!tests || tests.statements?.length === 0)) notes.push({ kind: 'noTestsInMain' });
    const isUsedHelper = ({ name, isStatic }: { name: string; isStatic: boolean }): boolean =>
      isStatic && name !== 'main' && game?.calls.some((call) => call.name === name) === true;
    if (game && subject.isStarted('Game.main') && !game.methods.some(isUsedHelper))
      notes.push({ kind: 'noStaticMethod' });
    return Promise.resolve(notes);
  },

  exampleInput({ id }, name) {
    if (id === 'Game.main') return { kind: 'game', seed: 0, typed: ['red', 'red', 'blue', 'green'] };
    const [row = 0, other = 0] = ['0123', '0011'].map((digits) => parseInt(digits, 6));
    const takes = name === 'colorCount' ? 'color' : 'row';
    return { kind: 'row', name, row, takes, argument: takes === 'row' ? other : 0 };
  },

  stepsToRepeat: (input, subject, cause) =>
    input.kind === 'row'
      ? [makeRows(cause === 'string-identity' ? 'typed' : 'lenient'), stepFor(input)]
      : gameSteps(subject),
});
