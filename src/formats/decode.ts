// Node's own TextDecoder turns the ’ and – of Windows-1252 into control characters.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { analyse, type AnalyseResult } from 'chardet';

/** Files above this size are refused unread. */
export const MAX_FILE_BYTES = 1024 * 1024;

/** TextDecoder lacks these, and chardet takes any file as short as `9\n` for the first. */
const UNDECODABLE = /^(UTF-32|ISO-2022)/;

/** chardet gives UTF-8 this much for a few accents and no invalid byte, but Latin-1 up to 98 for the words around them. */
const VALID_UTF8 = 80;

const rank = ({ name, confidence }: AnalyseResult[number]): number =>
  name === 'UTF-8' && confidence >= VALID_UTF8 ? 100 : confidence;

export function decodeText(bytes: Uint8Array): string {
  const guesses = analyse(bytes).filter(({ name }) => !UNDECODABLE.test(name));
  return new TextDecoder(guesses.sort((a, b) => rank(b) - rank(a))[0]?.name).decode(bytes);
}
