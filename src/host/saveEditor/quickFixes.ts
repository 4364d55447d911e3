import { CodeAction, CodeActionKind, Range, WorkspaceEdit, type Diagnostic, type TextDocument } from 'vscode';
import { JUDGES, type Judge } from '../../core/judges';
import {
  addCells,
  addHeader,
  commentOut,
  padWithDots,
  rejudge,
  remove,
  replace,
  type TextEdit,
} from '../../formats/save/fixes';
import type { SaveProblem, SaveReading } from '../../formats/save/parseResult';
import { gamesBeforeTheChange, rejudgeAll } from '../../formats/save/rejudgeAll';
import { HEADER } from '../../formats/save/rowForm';
import { t } from '../../l10n';
import { figureName } from '../../wording/names';
import { rangeOf } from '../files/reveal';
import type { SavedGames } from '../files/savedGameStore';
import { defaultJudge } from '../settings';
import { diagnosticFor, hintFor, problemRange } from './diagnostics';
import { readingOf } from './documents';
import { staleRows } from './staleRows';

const MOST_PROBLEMS = 10;

type Fix = [title: string, edits: TextEdit[]];

/** The row's own judge comes first, so that Enter does not change who judged it. */
const rejudgeFixes = (reading: SaveReading, row: number, likely: Judge): Fix[] =>
  [...new Set([likely, ...JUDGES])].map((judge) => [
    t('Re-judge row {0} with {1}', row, figureName(judge)),
    rejudge(reading, row, judge),
  ]);

function fixesFor(reading: SaveReading, problem: SaveProblem): Fix[] {
  const { span } = problem;
  switch (problem.code) {
    case 'missingCells':
      return [[t('Add the missing cells'), addCells(reading, problem.cells)]];
    case 'impossibleMarks':
      return [
        ...rejudgeFixes(reading, problem.row, problem.judge ?? defaultJudge()),
        [t('Clear the verdict on row {0}', problem.row), rejudge(reading, problem.row, null)],
      ];
    case 'duplicate':
      return span ? [[t('Remove the duplicate'), remove(reading, span)]] : [];
    case 'clash':
    case 'figureTwice':
      return span
        ? [
            [t('Keep this and remove the one on line {0}', problem.other.line + 1), remove(reading, problem.other)],
            [t('Remove this and keep the one on line {0}', problem.other.line + 1), remove(reading, span)],
          ]
        : [];
    case 'noHeader':
      return [[t('Add the first line'), addHeader()]];
    case 'noVersion':
      return span ? [[t('Change to “{0}”', HEADER), replace(span, HEADER)]] : [];
    case 'misspelt':
      return span ? [[t('Change to “{0}”', problem.meant), replace(span, problem.meant)]] : [];
    case 'wrongCount':
      return span ? [[t('Fill up with dots'), padWithDots(span, problem.expected - problem.found)]] : [];
    case 'strayText':
      return span ? [[t('Make it a comment'), commentOut(span)]] : [];
    default:
      return [];
  }
}

function toAction(document: TextDocument, [title, edits]: Fix, diagnostic: Diagnostic): CodeAction[] {
  if (edits.length === 0) return [];
  const action = new CodeAction(title, CodeActionKind.QuickFix);
  action.diagnostics = [diagnostic];
  action.edit = new WorkspaceEdit();
  for (const { span, text, wholeLine } of edits) {
    action.edit.replace(document.uri, wholeLine ? new Range(span.line, 0, span.line + 1, 0) : rangeOf(span), text);
  }
  return [action];
}

export async function codeActionsFor(
  document: TextDocument,
  { start, end }: Range,
  savedGames: SavedGames,
): Promise<CodeAction[]> {
  const reading = readingOf(document);
  const isSelected = (line: number): boolean => line >= start.line && line <= end.line;
  // After changing a peg, the cursor is on the peg's line and the warning on a balloon's.
  const row = reading.entries.find(({ span }) => span.line === start.line)?.cell.y;
  const concerned = (problem: SaveProblem): boolean =>
    isSelected(problemRange(reading, problem).start.line) ||
    (problem.code === 'impossibleMarks' && problem.row === row);
  const stale = staleRows(reading);
  const forSecret: CodeAction[] = [];
  if (stale && isSelected(stale.span.line)) {
    const remembered = await savedGames.savedAmong(document.uri, gamesBeforeTheChange(reading));
    const fix: Fix = [t('Judge all rows again'), rejudgeAll(reading, defaultJudge(), remembered)];
    forSecret.push(...toAction(document, fix, hintFor(stale)));
  }
  const forOthers = reading.problems
    .filter(concerned)
    .slice(0, MOST_PROBLEMS)
    .flatMap((problem) =>
      fixesFor(reading, problem).flatMap((fix) => toAction(document, fix, diagnosticFor(document, problem))),
    );
  return [...forSecret, ...forOthers];
}
