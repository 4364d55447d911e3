/** Misconceptions that leave no trace on the board, or that the board alone cannot tell from others. */
import { methodOf, type GreenfootAssignment } from '../../assignment';
import type { ClassOutline, MethodOutline } from '../java/build';
import type { Cause } from '../result';

type Call = ClassOutline['calls'][number];

function swapsXAndY(edition: GreenfootAssignment, calls: readonly Call[], row: string | undefined): boolean {
  const judgeRow = methodOf(edition, 'Judge.judgeRow').name;
  return calls.some(({ name, arguments: [x, y] }) =>
    row === undefined
      ? name === judgeRow && x?.endsWith('getX()')
      : /^(getObjectChar|removeBalloons)$/.test(name) && x === row && y !== row,
  );
}

/** A file is also empty if nothing was ever written to it. */
function leavesAWriterOpen(calls: readonly Call[]): boolean {
  const writers = calls.filter(
    ({ name, on }) => /^(print|println|printf|write|append|format)$/.test(name) && /^[a-z]\w*$/.test(on),
  );
  return writers.some((writer) => !calls.some(({ name, on }) => on === writer.on && /^(close|flush)$/.test(name)));
}

/** The cause of a failed method, given the one that its behaviour suggests. */
export function causeWithSource(
  edition: GreenfootAssignment,
  owner: ClassOutline,
  { parameters, line, lastLine }: MethodOutline,
  suggested: Cause | undefined,
): Cause | undefined {
  const calls = owner.calls.filter((call) => call.line >= line && call.line <= lastLine);
  if (swapsXAndY(edition, calls, parameters[0])) return 'x-y-swapped';
  return suggested === 'file-not-closed' && !leavesAWriterOpen(calls) ? undefined : suggested;
}
