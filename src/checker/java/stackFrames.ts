import type { Trouble } from '../trouble';
import { outlineOf, type ClassOutline, type SourceLine } from './build';

/** The innermost line that the student wrote, of frames given as `class:method:line`. */
export function placeIn(
  frames: string,
  outlines: readonly ClassOutline[],
  provided: readonly string[],
  isOverflow: boolean,
): Pick<Trouble, 'where' | 'methods' | 'recursion' | 'cycle'> {
  const lines = frames.split(' ').flatMap((frame) => {
    const [type = '', method = '', line] = frame.split(':');
    const owner = outlineOf({ outlines }, type);
    if (!owner) return [];
    const isOwn = !provided.includes(owner.name) && !provided.includes(method);
    return { file: owner.file, line: Number(line) - 1, method, isOwn, owner: owner.name };
  });
  // Where the stack ran out is chance, and may be in a method that is right.
  const isRepeated = ({ file, line }: SourceLine): boolean =>
    lines.filter((other) => other.file === file && other.line === line).length > 1;
  const recursion = isOverflow
    ? lines.filter(isRepeated).sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line)
    : [];
  const cycle = isOverflow ? cycleIn(lines.filter(isRepeated).flatMap(nameOf)) : [];
  const found = recursion[0] ?? lines.find(({ isOwn }) => isOwn) ?? lines[0];
  const where = found && { file: found.file, line: Math.max(0, found.line) };
  return { where, methods: lines.map(({ method }) => method), recursion, cycle };
}

function nameOf({ owner, method }: { owner: string; method: string }): string[] {
  if (method === '<init>') return [`new ${owner}`];
  return method.startsWith('lambda$') ? [] : [`${owner}.${method}`];
}

/** The first round of the calls, which are given innermost first. It starts the same wherever the stack ran out. */
function cycleIn(calls: readonly string[]): string[] {
  const start = calls.findIndex((name, at) => calls.includes(name, at + 1));
  if (start < 0) return [];
  const round = calls.slice(start, calls.indexOf(calls[start] ?? '', start + 1)).reverse();
  const first = round.indexOf(round.toSorted()[0] ?? '');
  return [...round.slice(first), ...round.slice(0, first)];
}
