import { isUtf8 } from 'node:buffer';
import { decodeText, MAX_FILE_BYTES } from '../../formats/decode';
import { baseName, type StudentFile } from './files';

/** What an upload or a second download adds: `Game-1.java`, `Game (2).java`. */
export const UPLOAD_SUFFIX = /(-\d+| ?\(\d+\))(?=\.java$)/i;

export const isSource = (path: string): boolean => /\.java$/i.test(path);

/** Also `Game.java.txt`. */
export const isSourceOrText = (path: string): boolean => /\.java(\.txt)?$/i.test(path);

export const classNameOf = (path: string): string =>
  baseName(path).replace(UPLOAD_SUFFIX, '').slice(0, -'.java'.length);

/** Guessing the encoding of a whole project takes half as long as compiling it, and most have none to guess. */
export const decodeSource = (bytes: Uint8Array): string =>
  isUtf8(bytes) ? new TextDecoder().decode(bytes) : decodeText(bytes);

export const textOf = async (file: StudentFile): Promise<string> =>
  decodeSource((await file.read(MAX_FILE_BYTES)) ?? new Uint8Array());
