import type { PlayIntent, PlayView } from '../../src/protocol';

const FAR = 1000;

export const MOVING_KEYS: Record<string, PlayIntent | undefined> = {
  ArrowLeft: { type: 'step', dx: -1, dy: 0 },
  ArrowRight: { type: 'step', dx: 1, dy: 0 },
  ArrowUp: { type: 'step', dx: 0, dy: -1 },
  ArrowDown: { type: 'step', dx: 0, dy: 1 },
  Home: { type: 'step', dx: -FAR, dy: 0 },
  End: { type: 'step', dx: FAR, dy: 0 },
  PageUp: { type: 'step', dx: 0, dy: -7 },
  PageDown: { type: 'step', dx: 0, dy: 7 },
};

const PLAYING_KEYS: Record<string, PlayIntent | undefined> = {
  ...MOVING_KEYS,
  Backspace: { type: 'erase', back: true },
  Delete: { type: 'erase', back: false },
  Enter: { type: 'enter' },
  ' ': { type: 'pressCursor' },
  Escape: { type: 'dismiss' },
  c: { type: 'copyRow' },
  g: { type: 'summon' },
  h: { type: 'hold' },
  x: { type: 'crossOut', peg: null },
};

/** An input method or a non-Latin layout hides the letter, but the key's position still tells it. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const letter = key === 'Process' || /^[^ -~]$/.test(key) ? /^Key(\w)$/.exec(code)?.[1] : undefined;
  const typed = digit ?? letter ?? key;
  return typed.length === 1 ? typed.toLowerCase() : typed;
}

export function intentForKey(
  event: KeyboardEvent,
  symbols: readonly string[],
  judgeKeys: PlayView['judgeKeys'] = {},
): PlayIntent | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const key = keyOf(event);
  // A peg's letter wins over its number, and over any other key.
  const peg = [
    symbols.indexOf(event.key),
    symbols.findIndex((symbol) => symbol.toLowerCase() === key),
    symbols.findIndex((_, index) => key === String(index + 1)),
  ].find((index) => index >= 0);
  if (peg !== undefined) return { type: 'typePeg', peg };
  const judge = judgeKeys[key];
  if (judge) return { type: 'chooseJudge', judge };
  return PLAYING_KEYS[key] ?? (/^[\p{L}\p{N}]$/u.test(key) ? { type: 'strayKey', key } : undefined);
}
