/** A student's boards as views. Unlike the game's, they can hold anything anywhere, several deep. */
import { boardView, pegSetOf } from '../../board/view';
import type { Outcome } from '../../checker';
import { differingCells, gameOf, isBlock, lettersAt, secretOf, START_ITEMS, type Scene } from '../../checker/live';
import { boardsOf, keyPegs, type Counts } from '../../checker/render';
import { markColumn, sameCell, type Cell } from '../../core/cells';
import type { Code } from '../../core/code';
import { newGame } from '../../core/game';
import { ANIMALS, CLASSIC } from '../../core/rules';
import { times } from '../../core/values';
import { letterAt } from '../../formats/save/alphabet';
import { ALL_CELLS, CELL_ALPHABET } from '../../formats/save/cellForm';
import { t } from '../../l10n';
import type { BoardView, MismatchView, Piece, Pile } from '../../protocol';

const BLOCK_CELLS: readonly Cell[] = START_ITEMS.filter(isBlock);

/** `others` are actors of the student's own classes. */
export function sceneView(scene: Scene, message: string, others: readonly (Cell & { name: string })[] = []): BoardView {
  const game = gameOf(scene);
  const piles = ALL_CELLS.flatMap((cell): Pile[] => {
    const wantsBlock = BLOCK_CELLS.some((other) => sameCell(other, cell));
    const letters = lettersAt(scene, cell).filter((letter) => letter !== 'b' || !wantsBlock);
    const own = others.filter((other) => sameCell(other, cell)).map(({ name }): Piece => ({ kind: 'other', name }));
    const contents = letters
      .flatMap((letter) => CELL_ALPHABET.get(letter) ?? [])
      .filter((content) => content.kind !== 'nothing');
    const isPlain = own.length === 0 && (letters.join('') || 'x') === letterAt(game, cell);
    return isPlain ? [] : [{ cell, pieces: [...contents, ...own] }];
  });
  const bare = BLOCK_CELLS.filter((cell) => !lettersAt(scene, cell).includes('b'));
  return { ...boardView(game, null, message), bare, piles };
}

const ONE_ROW = { ...CLASSIC, rows: 1 };

function rowView(secret: Code, guess: Code, counts: Counts): BoardView {
  const places = keyPegs(counts, ONE_ROW.pegs);
  const verdict = { marks: places.map(([mark = null]) => mark), judge: null };
  const game = { ...newGame(ONE_ROW, secret), rows: [{ pegs: guess, verdict }] };
  const piles = places.flatMap((marks, place): Pile[] =>
    marks.length > 1
      ? [{ cell: { x: markColumn(ONE_ROW, place), y: 1 }, pieces: marks.map((mark) => ({ kind: 'mark', mark })) }]
      : [],
  );
  return { ...boardView(game, null, t('{0} black, {1} white', counts.black, counts.white)), piles };
}

export function mismatchOf(outcome: Outcome): Omit<MismatchView, 'title' | 'message'> | undefined {
  const boards = boardsOf(outcome);
  if (boards?.lab === 'greenfoot') {
    const { expected, actual } = boards;
    return {
      ...pegSetOf(ANIMALS),
      secret: secretOf(expected.scene),
      expected: sceneView(expected.scene, expected.text),
      actual: sceneView(actual.scene, actual.text),
      differing: differingCells(expected.scene, actual.scene),
    };
  }
  if (!boards) return undefined;
  const { secret, guess, expected, actual } = boards;
  const [right, given] = [keyPegs(expected, ONE_ROW.pegs), keyPegs(actual, ONE_ROW.pegs)];
  return {
    ...pegSetOf(ONE_ROW),
    secret,
    expected: rowView(secret, guess, expected),
    actual: rowView(secret, guess, actual),
    differing: times(ONE_ROW.pegs, (place) =>
      String(right[place]) === String(given[place]) ? [] : { x: markColumn(ONE_ROW, place), y: 1 },
    ).flat(),
  };
}
