import { sameCell, type Cell } from './cells';
import { JUDGE_TRAITS, JUDGES, type JudgeTraits } from './judges';

/** The four characters, in the order of their homes in the top row. */
export const FIGURES = [...JUDGES, 'naughty'] as const;
export type Figure = (typeof FIGURES)[number];
export type Stands = Readonly<Record<Figure, Cell>>;

type Traits = Pick<JudgeTraits, 'letter' | 'home'>;

const NAUGHTY: Traits = { letter: 'c', home: JUDGES.length };

const traitsOf = (figure: Figure): Traits => (figure === 'naughty' ? NAUGHTY : JUDGE_TRAITS[figure]);

export const byFigure = <T>(valueOf: (figure: Figure) => T): Record<Figure, T> =>
  Object.fromEntries(FIGURES.map((figure) => [figure, valueOf(figure)])) as Record<Figure, T>;

export const FIGURE_LETTERS = byFigure((figure) => traitsOf(figure).letter);

export const homeOf = (figure: Figure): Cell => ({ x: traitsOf(figure).home, y: 0 });

export const AT_HOME: Stands = byFigure(homeOf);

export const figureAt = (stands: Stands, cell: Cell): Figure | undefined =>
  FIGURES.find((figure) => sameCell(stands[figure], cell));

/** Moves a figure. Whoever stood there goes home. */
export function moveFigure(stands: Stands, figure: Figure, cell: Cell): Stands {
  const other = figureAt(stands, cell);
  if (other === figure) return stands;
  const moved = { ...stands, [figure]: cell };
  if (!other) return moved;
  return moveFigure({ ...moved, [other]: { x: -1, y: -1 } }, other, homeOf(other));
}

/** Completes what a file says. A figure left out is at home or, if that is taken, on the first free top block. */
export function withRestAtHome(known: Partial<Stands>): Stands {
  const stands = { ...known };
  const isFree = (cell: Cell): boolean => !Object.values(stands).some((taken) => sameCell(taken, cell));
  for (const figure of FIGURES) if (!stands[figure] && isFree(homeOf(figure))) stands[figure] = homeOf(figure);
  for (const figure of FIGURES) stands[figure] ??= FIGURES.map(homeOf).find(isFree);
  return { ...AT_HOME, ...stands };
}
