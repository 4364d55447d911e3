/** A student's boards as views. Unlike the game's, they can hold anything anywhere, several deep. */
import { consoleKinds, pegLetters, rulesOf, type GreenfootAssignment } from '../../assignment';
import { boardView, pegSetOf } from '../../board/view';
import type { Outcome } from '../../checker';
import {
  cellsOf,
  differingCells,
  gameOf,
  isBlock,
  lettersAt,
  MARK_LETTERS,
  secretOf,
  startItemsOf,
  type Scene,
} from '../../checker/live';
import { boardsOf, figureTitle, keyPegs, type Counts } from '../../checker/render';
import { markColumn, sameCell, type Cell } from '../../core/cells';
import type { Code } from '../../core/code';
import { byFigure, FIGURE_LETTERS, FIGURES } from '../../core/figures';
import { markAt, newGame, pegAt, type Game } from '../../core/game';
import { MARKS } from '../../core/judges';
import { CLASSIC } from '../../core/rules';
import { times } from '../../core/values';
import { t } from '../../l10n';
import type { BoardView, MismatchView, Piece, Pile } from '../../protocol';
import type { PegSet } from '../../protocol/boardViews';

const pegSetOfLab = (edition: GreenfootAssignment): PegSet => ({
  ...pegSetOf(rulesOf(edition)),
  figureNames: byFigure((figure) => figureTitle(edition, figure)),
});

export function pieceOf(edition: GreenfootAssignment, letter: string): Piece {
  const peg = pegLetters(edition).indexOf(letter);
  const mark = MARKS.find((candidate) => MARK_LETTERS[candidate] === letter);
  const figure = FIGURES.find((candidate) => FIGURE_LETTERS[candidate] === letter);
  if (peg >= 0) return { kind: 'peg', peg };
  return mark ? { kind: 'mark', mark } : figure ? { kind: 'figure', figure } : { kind: 'block' };
}

/** Whether the board draws this piece in this cell by itself. */
function isOnBoard(game: Game, piece: Piece, cell: Cell): boolean {
  if (piece.kind === 'figure') return sameCell(game.stands[piece.figure], cell);
  return piece.kind === 'peg'
    ? pegAt(game, cell) === piece.peg
    : piece.kind === 'mark' && markAt(game, cell) === piece.mark;
}

/** `others` are actors of the student's own classes. */
export function sceneView(scene: Scene, message: string, others: readonly (Cell & { name: string })[] = []): BoardView {
  const { edition } = scene;
  const game = gameOf(scene);
  const blockCells: readonly Cell[] = startItemsOf(edition)
    .filter(isBlock)
    .map(({ x, y }) => ({ x, y }));
  const piles = cellsOf(edition).flatMap((cell): Pile[] => {
    const wantsBlock = blockCells.some((other) => sameCell(other, cell));
    const letters = lettersAt(scene, cell).filter((letter) => !isBlock({ letter }) || !wantsBlock);
    const own = others.filter((other) => sameCell(other, cell)).map(({ name }): Piece => ({ kind: 'other', name }));
    const pieces = [...letters.map((letter) => pieceOf(edition, letter)), ...own];
    return pieces.length <= 1 && pieces.every((piece) => isOnBoard(game, piece, cell)) ? [] : [{ cell, pieces }];
  });
  const bare = blockCells.filter((cell) => !lettersAt(scene, cell).some((letter) => isBlock({ letter })));
  return { ...boardView(game, null, message), ...pegSetOfLab(edition), bare, piles };
}

function rowView(set: PegSet, secret: Code, guess: Code, counts: Counts): BoardView {
  const places = keyPegs(counts, secret.length);
  const verdict = { marks: places.map(([mark = null]) => mark), judge: null };
  const game = { ...newGame(set.rules, secret), rows: [{ pegs: guess, verdict }] };
  const piles = places.flatMap((marks, place): Pile[] =>
    marks.length > 1
      ? [{ cell: { x: markColumn(set.rules, place), y: 1 }, pieces: marks.map((mark) => ({ kind: 'mark', mark })) }]
      : [],
  );
  return { ...boardView(game, null, t('{0} black, {1} white', counts.black, counts.white)), ...set, piles };
}

export function mismatchOf(outcome: Outcome): Omit<MismatchView, 'title' | 'message'> | undefined {
  const boards = boardsOf(outcome);
  if (boards?.lab === 'greenfoot') {
    const { expected, actual } = boards;
    return {
      ...pegSetOfLab(expected.scene.edition),
      secret: secretOf(expected.scene),
      expected: sceneView(expected.scene, expected.text),
      actual: sceneView(actual.scene, actual.text),
      differing: differingCells(expected.scene, actual.scene),
    };
  }
  if (!boards) return undefined;
  const { secret, guess, expected, actual } = boards;
  const kinds = consoleKinds(boards.pegs);
  const rules = { ...CLASSIC, pegs: secret.length, colors: kinds.length, rows: 1, kinds };
  const set = pegSetOf(rules);
  const right = keyPegs(expected, rules.pegs);
  const given = keyPegs(actual, rules.pegs);
  return {
    ...set,
    secret,
    expected: rowView(set, secret, guess, expected),
    actual: rowView(set, secret, guess, actual),
    differing: times(rules.pegs, (place) =>
      String(right[place]) === String(given[place]) ? [] : { x: markColumn(rules, place), y: 1 },
    ).flat(),
  };
}
