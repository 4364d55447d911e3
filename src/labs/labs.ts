import { CONSOLE_LAB } from './console/lab';
import { GREENFOOT_LAB } from './greenfoot/lab';
import type { Lab } from './lab';
import { MARKERS } from './markers';

export const LABS: readonly Lab[] = [GREENFOOT_LAB, CONSOLE_LAB];

export const labOf = (fileNames: readonly string[]): Lab | undefined =>
  LABS.find(({ id }) => fileNames.includes(MARKERS[id]));
