import { sameCell, zoneOf, type Cell } from './cells';
import { isFull, type CodeProblem, type Peg, type Pegs } from './code';
import { FIGURES, homeOf, moveFigure, type Figure } from './figures';
import { markAt, pegAt, restarted, rowAt, statusOf, type Game, type Row } from './game';
import { marksFor, type Judge } from './judges';
import { fail, ok, type Result } from './result';
import type { Rules } from './rules';
import { countOf, isBetween, sameItems } from './values';

export type Move =
  | { type: 'place'; cell: Cell; peg: Peg | null }
  | { type: 'fill'; row: number; pegs: Pegs }
  | { type: 'judge'; row: number; judge: Judge }
  | { type: 'clearMarks'; row: number }
  | { type: 'stand'; figure: Figure; cell: Cell }
  | { type: 'cheat'; cell: Cell }
  | { type: 'superCheat'; row: number }
  | { type: 'giveUp' }
  /** `keep` is how many rows stay. */
  | { type: 'restart'; keep?: number };

export type MoveProblem =
  | CodeProblem
  | { code: 'noSuchRow'; given: unknown; rules: Rules }
  | { code: 'notAPlayCell'; rules: Rules }
  | { code: 'rowNotFull'; row: number; missing: number }
  | { code: 'cellTaken'; cell: Cell }
  | { code: 'cannotStandThere'; figure: Figure }
  | { code: 'gameOver' };

type Outcome = Result<Game, MoveProblem>;

/** Plays all of the moves or none. Moves that change nothing return the very same game. */
export function play(game: Game, moves: readonly Move[]): Outcome {
  let current = game;
  for (const move of moves) {
    const outcome = playOne(current, move);
    if (!outcome.ok) return outcome;
    current = makeRoom(outcome.value);
  }
  return ok(current);
}

function playOne(game: Game, move: Move): Outcome {
  const { rules } = game;
  if ('row' in move && !isBetween(move.row, 1, rules.rows)) return fail({ code: 'noSuchRow', given: move.row, rules });
  switch (move.type) {
    case 'place':
      return place(game, move.cell, move.peg);
    case 'fill':
      return fill(game, move.row, move.pegs);
    case 'judge':
      return judgeRow(game, move.row, move.judge);
    case 'clearMarks': {
      const { pegs, verdict } = rowAt(game, move.row);
      return ok(verdict ? withRow(game, move.row, { pegs, verdict: null }) : game);
    }
    case 'stand':
      return stand(game, move.figure, move.cell);
    case 'cheat':
      if (pegAt(game, move.cell) !== null) return fail({ code: 'cellTaken', cell: move.cell });
      return place(sendHome(game, 'naughty'), move.cell, game.secret[move.cell.x] ?? null);
    case 'superCheat':
      return fill(sendHome(game, 'naughty'), move.row, game.secret);
    case 'giveUp':
      return statusOf(game) === 'playing' ? ok({ ...game, gaveUp: true }) : fail({ code: 'gameOver' });
    case 'restart':
      return ok(restarted(game, move.keep));
  }
}

function place(game: Game, cell: Cell, peg: Peg | null): Outcome {
  if (zoneOf(game.rules, cell) !== 'play') return fail({ code: 'notAPlayCell', rules: game.rules });
  return fill(game, cell.y, rowAt(game, cell.y).pegs.with(cell.x, peg));
}

function fill(game: Game, row: number, pegs: Pegs): Outcome {
  const { rules } = game;
  if (pegs.length !== rules.pegs) return fail({ code: 'wrongLength', length: pegs.length, rules });
  const stranger = pegs.findIndex((peg) => peg !== null && !isBetween(peg, 0, rules.colors - 1));
  if (stranger >= 0) return fail({ code: 'unknownPeg', given: String(pegs[stranger]), rules });
  return ok(sameItems(rowAt(game, row).pegs, pegs) ? game : withRow(game, row, { pegs, verdict: null }));
}

function judgeRow(game: Game, row: number, judge: Judge): Outcome {
  const { pegs, verdict } = rowAt(game, row);
  if (!isFull(pegs)) return fail({ code: 'rowNotFull', row, missing: countOf(pegs, null) });
  const marks = marksFor(judge, game.secret, pegs);
  if (verdict?.judge === judge && sameItems(verdict.marks, marks)) return ok(game);
  return ok(withRow(game, row, { pegs, verdict: { marks, judge } }));
}

function stand(game: Game, figure: Figure, cell: Cell): Outcome {
  const allowed = zoneOf(game.rules, cell) === (figure === 'naughty' ? 'play' : 'middle');
  if (!allowed && !sameCell(cell, homeOf(figure))) return fail({ code: 'cannotStandThere', figure });
  if (pegAt(game, cell) !== null) return fail({ code: 'cellTaken', cell });
  return ok(withFigure(game, figure, cell));
}

/** A cell holds one thing, as save.txt requires: a figure gives way to a peg or a mark. */
const makeRoom = (game: Game): Game =>
  FIGURES.filter(
    (figure) => pegAt(game, game.stands[figure]) !== null || markAt(game, game.stands[figure]) !== null,
  ).reduce(sendHome, game);

const sendHome = (game: Game, figure: Figure): Game => withFigure(game, figure, homeOf(figure));

function withFigure(game: Game, figure: Figure, cell: Cell): Game {
  const stands = moveFigure(game.stands, figure, cell);
  return stands === game.stands ? game : { ...game, stands };
}

const withRow = (game: Game, row: number, value: Row): Game => ({ ...game, rows: game.rows.with(row - 1, value) });
