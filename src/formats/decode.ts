import { analyse } from 'chardet';

/** Files above this size are refused unread. */
export const MAX_FILE_BYTES = 1024 * 1024;

/** TextDecoder lacks these, and chardet takes any file as short as `9\n` for the first. */
const UNDECODABLE = /^(UTF-32|ISO-2022)/;

export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(analyse(bytes).find(({ name }) => !UNDECODABLE.test(name))?.name).decode(bytes);
