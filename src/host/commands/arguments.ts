/** Each function checks a command's argument or, if there is none, asks for it. */
import { Uri } from 'vscode';
import { shownRows } from '../../board/view';
import { sameCell, zoneOf, type Cell } from '../../core/cells';
import { formatCode, isFull, parseCode, parseSecret, type Code } from '../../core/code';
import { firstRowWhere, rowAt, rowsWhere, type Game, type Row } from '../../core/game';
import { JUDGES, type Judge } from '../../core/judges';
import type { Problem } from '../../core/problem';
import { fail, type Result } from '../../core/result';
import type { Rules } from '../../core/rules';
import { isBetween, isOneOf, isRecord, times } from '../../core/values';
import { t } from '../../l10n';
import { codeName, figureName, judgeRule, pegNames } from '../../wording/names';
import { describeProblem, pegChoices, quote } from '../../wording/problems';
import { cellName } from '../../wording/saveFile';
import { marksPhrase } from '../../wording/verdicts';
import { orRefuse, Refusal } from '../refusal';
import { askText, pick } from './ask';
import type { CommandLock } from './commandQueue';

export async function rowArgument(
  given: unknown,
  lock: CommandLock,
  game: Game,
  question: string,
  likely?: number,
): Promise<number> {
  const { rules } = game;
  if (given === undefined) {
    const choices = times(shownRows(game), (index) => ({
      value: index + 1,
      label: t('Row {0}', index + 1),
      description: describeRow(rules, rowAt(game, index + 1)),
    }));
    return pick(lock, question, choices, likely ?? 1);
  }
  // A keybinding or a link may well quote the number.
  const row = typeof given === 'string' && /^\s*\d+\s*$/.test(given) ? Number(given) : given;
  return isBetween(row, 1, rules.rows) ? row : orRefuse(fail({ code: 'noSuchRow', given, rules }));
}

function describeRow(rules: Rules, { pegs, verdict }: Row): string {
  if (pegs.every((peg) => peg === null)) return t('empty');
  const marks = verdict ? marksPhrase(rules, verdict.marks, verdict.judge) : t('not judged');
  return `${codeName(rules, pegs)} · ${marks}`;
}

/** The first full row that waits for a verdict, else the last full one. */
export const rowToJudge = (game: Game): number | undefined =>
  firstRowWhere(game, (row) => isFull(row.pegs) && !row.verdict) ?? rowsWhere(game, (row) => isFull(row.pegs)).at(-1);

export async function judgeArgument(given: unknown, lock: CommandLock, rules: Rules, likely: Judge): Promise<Judge> {
  if (isOneOf(JUDGES, given)) return given;
  if (given !== undefined) throw new Refusal(t('{0} is not a judge; use judge, nice or friend.', quote(given)));
  const choices = JUDGES.map((judge) => ({ value: judge, label: figureName(judge), detail: judgeRule(rules, judge) }));
  return pick(lock, t('Which judge?'), choices, likely);
}

export async function emptyCellArgument(given: unknown, lock: CommandLock, game: Game, likely: Cell): Promise<Cell> {
  const { rules } = game;
  if (given !== undefined) {
    const cell =
      isRecord(given) && typeof given.x === 'number' && typeof given.y === 'number' ? { x: given.x, y: given.y } : null;
    return cell && zoneOf(rules, cell) === 'play' ? cell : orRefuse(fail({ code: 'notAPlayCell', rules }));
  }
  const cells = game.rows
    .slice(0, shownRows(game))
    .flatMap((row, index) => row.pegs.flatMap((peg, x) => (peg === null ? [{ x, y: index + 1 }] : [])));
  if (cells.length === 0) throw new Refusal(t('NaughtyGuy needs an empty cell; remove a peg first.'));
  const choices = cells.map((cell) => ({ value: cell, label: cellName(rules, cell) }));
  return pick(
    lock,
    t('Which peg shall NaughtyGuy reveal?'),
    choices,
    cells.find((cell) => sameCell(cell, likely)),
  );
}

export type CodeParser = (rules: Rules, text: string, localNames: string[]) => Result<Code, Problem>;

export function readCode(given: unknown, rules: Rules, parse: CodeParser = parseCode): Code {
  if (typeof given === 'string' || typeof given === 'number')
    return orRefuse(parse(rules, String(given), pegNames(rules)));
  throw new Refusal(t('{0} is not a code; give text such as “{1}”.', quote(given), exampleCode(rules)));
}

const exampleCode = (rules: Rules): string =>
  formatCode(
    rules,
    times(rules.pegs, (index) => index % rules.colors),
  );

/** A secret is masked, because it is often typed on the projector. */
export function askCode(
  lock: CommandLock,
  rules: Rules,
  question: string,
  { isSecret = false, warn }: { isSecret?: boolean; warn?: (code: Code) => string | undefined },
): Promise<string> {
  const read = (text: string): Result<Code, Problem> =>
    (isSecret ? parseSecret : parseCode)(rules, text, pegNames(rules));
  return askText(lock, {
    prompt: `${question} ${pegChoices(rules)}`,
    placeholder: exampleCode(rules),
    password: isSecret,
    check(text) {
      const code = read(text);
      return code.ok ? undefined : describeProblem(code.problem);
    },
    warn: (text) => warn?.(orRefuse(read(text))),
  });
}

export function objectArgument(given: unknown, example: string): Record<string, unknown> {
  if (given === undefined) return {};
  if (isRecord(given)) return given;
  throw new Refusal(t('{0} is not an argument of this command; give an object such as {1}.', quote(given), example));
}

export function uriArgument(given: unknown): Uri {
  if (given instanceof Uri) return given;
  throw new Refusal(t('{0} is not a Uri; pass one, or no argument at all.', quote(given)));
}
