import { t } from '../l10n';

/** The classes by whose files the handouts' labs are recognised. The manifest's activation events name them too. */
export const MARKERS = { greenfoot: 'MastermindWorld', console: 'RowOfColors' } as const;

export const ASSIGNMENT_FILE = 'mastermind.json';

/** Beside it in a starter: the recorded checks of the teacher's own methods. */
export const CHECKS_FILE = 'mastermind.checks.json';

export const isAssignmentFile = ({ path }: { readonly path: string }): boolean => path.endsWith(`/${ASSIGNMENT_FILE}`);

export type LabId = keyof typeof MARKERS;

export const LAB_IDS = Object.keys(MARKERS) as LabId[];

export const labTitle = (id: LabId): string => (id === 'greenfoot' ? t('Greenfoot lab') : t('Console lab'));
