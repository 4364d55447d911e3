/** The names in a zip, which seldom says what encoding they are in. */
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { getFileNameLowLevel, type Entry } from 'yauzl';

const UNICODE_NAME = 0x7075;

/** A common Chinese character, or more high bytes in a row than a Western word has accents. */
const CHINESE = /^(?:[^\x80-\xff]|[\x81-\xfe][^])*?[\xb0-\xf7][\xa1-\xfe]|[\x80-\xff]{3}/;

/** `part` has a character for each byte. */
function decoded(part: string): string {
  const bytes = Buffer.from(part, 'latin1');
  if (isUtf8(bytes)) return bytes.toString();
  const chinese = CHINESE.test(part) ? new TextDecoder('gb18030').decode(bytes) : undefined;
  if (chinese && !chinese.includes('\ufffd')) return chinese;
  // It has the Western letters of code page 437 too.
  return iconv.decode(bytes, 'cp850');
}

/**
 * macOS writes UTF-8 without saying so, and Windows its country's old code page. Each folder's name is read alone, so
 * that it comes out the same for every file in it.
 */
export function nameOf({ fileNameRaw: raw, extraFields, generalPurposeBitFlag: flags }: Entry): string {
  if (extraFields.some(({ id }) => id === UNICODE_NAME)) return getFileNameLowLevel(flags, raw, extraFields, true);
  return (isUtf8(raw) ? raw.toString() : raw.toString('latin1').split('/').map(decoded).join('/')).normalize();
}
