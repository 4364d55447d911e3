/** Whether an edition's pegs may be called animals or colours. */
import { englishNames } from '../../core/code';
import { ANIMALS, CLASSIC, LIMITS } from '../../core/rules';
import type { ConsoleAssignment, GreenfootAssignment } from '../assignment';

export const hasAnimals = ({ pegs }: GreenfootAssignment): boolean =>
  pegs.every(({ name }) => englishNames(ANIMALS).includes(name.toLowerCase()));

export const hasColors = ({ pegs }: ConsoleAssignment): boolean =>
  pegs.every((peg) => englishNames({ ...CLASSIC, colors: LIMITS.colors[1] }).includes(peg.toLowerCase()));
