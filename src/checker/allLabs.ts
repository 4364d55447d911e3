import { CONSOLE_LAB } from './console/consoleLab';
import { GREENFOOT_LAB } from './greenfoot/greenfootLab';
import type { Lab } from './labDefinition';
import type { LabId } from './markers';

export const LABS: Readonly<Record<LabId, Lab>> = { greenfoot: GREENFOOT_LAB, console: CONSOLE_LAB };
