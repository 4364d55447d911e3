/** The commonest edit is a new secret, which leaves every verdict behind. That is said once, on the secret's line. */
import { cluesOf } from '../../core/game';
import type { Span } from '../../formats/lines';
import type { SaveReading } from '../../formats/save/parseResult';
import { t } from '../../l10n';
import { listOfFirst } from '../../wording/names';

const LISTED_ROWS = 7;

export function staleRows({ game, secret, problems }: SaveReading): { span: Span; message: string } | undefined {
  const judged = new Set(game ? cluesOf(game).map(({ row }) => row) : []);
  const rows = problems.flatMap((problem) =>
    problem.code === 'impossibleMarks' && judged.has(problem.row) ? problem.row : [],
  );
  if (rows.length === 0 || !secret?.code) return undefined;
  const message = t(
    'This secret does not fit these rows: {0}. If you have changed it, judge the rows again.',
    listOfFirst(LISTED_ROWS, rows),
  );
  return { span: secret.span, message };
}
