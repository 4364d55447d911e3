/**
 * Carries a file's comments into the file that replaces it as the bytes that they were. A few words are too little
 * to tell an encoding by, and a wrong guess would garble them for good.
 */
import { decodeText } from './decode';
import { LINE_BREAK, type Line } from './lines';

/** One character for each byte. */
const asCharacters = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

/** `#`, or the full-width one in UTF-8 or GBK. */
const COMMENT = /(?:#|\xef\xbc\x83|\xa3\xa3).*/s;

/** `write` gets the lines that were read from `old`, and may add nothing but ASCII to their comments. */
export function keepingComments(
  old: Uint8Array,
  lines: readonly Line[],
  write: (lines: readonly Line[]) => string,
): Uint8Array {
  // UTF-16 cannot share a file with ASCII fields.
  const narrow = old.includes(0) ? new TextEncoder().encode(decodeText(old).replaceAll('\0', '')) : old;
  const original = asCharacters(narrow).split(LINE_BREAK);
  const text = write(
    lines.map((line) => ({ ...line, comment: line.comment && (COMMENT.exec(original[line.index] ?? '')?.[0] ?? '#') })),
  );
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
