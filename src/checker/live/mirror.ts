/**
 * The student's code works on copies of the project's text files, and what it changes is handed back. So each change
 * can be backed up first, and a call that had to be stopped changes nothing.
 */
import { decodeText } from '../../formats/decode';
import { HIGHSCORE_FILE, SAVE_FILE } from '../greenfoot/edition';
import type { Texts } from './engineVerdict';

export type Files = ReadonlyMap<string, Uint8Array>;

export interface ProjectFiles {
  read(): Promise<Files>;
  /** False if a file of that name is there, but is not among those that `read` gives. It is then left alone. */
  write(name: string, bytes: Uint8Array): Promise<boolean>;
  remove(name: string): Promise<void>;
}

/** The student's code chooses the names, so none counts that is hidden, or that Windows takes for a device or a stream. */
export const isMirrored = (name: string): boolean =>
  /^(?!\.|(con(in\$|out\$)?|prn|aux|nul|(com|lpt)[\d¹²³]) *\.)[^<>:"/\\|?*\p{Cc}]{1,200}\.txt$/iu.test(name);

const same = (a: Uint8Array | undefined, b: Uint8Array): boolean => a !== undefined && Buffer.compare(a, b) === 0;

export const textsOf = (files: Files): Texts =>
  new Map([...files].map(([name, bytes]) => [name.toLowerCase(), decodeText(bytes)]));

export const changesIn = (before: Files, after: Files): [name: string, bytes: Uint8Array][] =>
  [...after].filter(([name, bytes]) => !same(before.get(name), bytes));

/** The files that may be handed back, each spelt as the project spells it. */
export function toHandBack(left: Files, before: Files): Files {
  const spellings = new Map([SAVE_FILE, HIGHSCORE_FILE, ...before.keys()].map((name) => [name.toLowerCase(), name]));
  const mirrored = [...left].filter(([name]) => isMirrored(name));
  return new Map(mirrored.map(([name, bytes]) => [spellings.get(name.toLowerCase()) ?? name, bytes]));
}
