/** Where each line of an earlier text is in a later one. A line in the part that has changed is nowhere. */
export function followLines(before: string, after: string): (line: number) => number | undefined {
  const [old, now] = [before.split(/\r?\n/), after.split(/\r?\n/)];
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return (line) => {
    if (line < head) return line;
    if (line >= old.length - tail) return line + now.length - old.length;
    // Between two edits.
    const only = now.indexOf(old[line] ?? '');
    return only >= 0 && only === now.lastIndexOf(old[line] ?? '') ? only : undefined;
  };
}
