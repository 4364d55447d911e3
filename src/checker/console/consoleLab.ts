import { classNamed } from '../declarations';
import type { Lab, LabMethod } from '../labDefinition';
import type { Note } from '../result';
import { rightAnswers } from './codes';
import { checkGame } from './gameCheck';
import { checkOverAllCodes, type Quantity } from './rowChecks';

const QUANTITIES: Record<string, Quantity> = { colorCount: 'count', numCodeBlack: 'black', numCodeWhite: 'white' };

const tables = new Map<Quantity, string>();

function tableOf(quantity: Quantity): string {
  const table = tables.get(quantity) ?? new TextDecoder().decode(rightAnswers()[quantity].map((value) => value + 48));
  tables.set(quantity, table);
  return table;
}

export const CONSOLE_LAB: Lab = {
  id: 'console',
  methods: [
    ...Object.entries(QUANTITIES).map(([name, quantity]): LabMethod => ({
      owner: 'RowOfColors',
      name,
      parameters: 1,
      part: 1,
      check: checkOverAllCodes(quantity),
    })),
    { owner: 'Game', name: 'main', parameters: 1, part: 2, check: checkGame },
  ],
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
};
