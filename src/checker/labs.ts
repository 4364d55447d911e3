import { CONSOLE_LAB } from './console/lab';
import { GREENFOOT_LAB } from './greenfoot/lab';
import type { Lab } from './lab';
import type { LabId } from './markers';

export const LABS: Readonly<Record<LabId, Lab>> = { greenfoot: GREENFOOT_LAB, console: CONSOLE_LAB };
