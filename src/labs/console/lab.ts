import type { Lab, LabMethod } from '../lab';
import { rightAnswers } from './codes';
import { checkGame } from './gameCheck';
import { checkOverAllCodes, type Quantity } from './rowChecks';

const QUANTITIES: Record<string, Quantity> = { colorCount: 'count', numCodeBlack: 'black', numCodeWhite: 'white' };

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

  // These are called millions of times, too often to ask each time, so all their answers are sent ahead.
  prepareStandIn({ name }, index) {
    const quantity = QUANTITIES[name];
    return quantity
      ? [['table', index, new TextDecoder().decode(rightAnswers()[quantity].map((value) => value + 48))]]
      : [];
  },

  standIn: () => [['answer', 0]],
};
