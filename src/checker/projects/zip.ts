/** Reads zips in memory. Nothing is unpacked to disk, so no name in one can lead anywhere. */
import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, getFileNameLowLevel, openPromise, type Entry, type ZipFile } from 'yauzl';
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import { isIgnored, MOST_ENTRIES, type StudentFile } from './files';

/** For one student's work. A whole download is not limited. */
const MOST_BYTES = 100_000_000;
const DEEPEST_ZIP = 3;
const UNICODE_NAME = 0x7075;

/** Greenfoot's own archive is a zip too. */
export const isZip = (path: string): boolean => /\.(zip|gfar)$/i.test(path);
export const isOtherArchive = (path: string): boolean => /\.(rar|7z|tar|t?gz)$/i.test(path);

const damaged = (name: string): CannotCheck => new CannotCheck(t('{0} is damaged, or is not a zip.', name));
const tooLarge = (name: string): CannotCheck => new CannotCheck(t('{0} is over the limit of 100 MB unpacked.', name));
export const tooManyEntries = (name: string): CannotCheck =>
  new CannotCheck(t('{0} is over the limit of 10,000 files.', name));

/** Windows in China writes names in GBK, and macOS in UTF-8 without saying so. */
function nameOf({ fileNameRaw: raw, extraFields, generalPurposeBitFlag: flags }: Entry): string {
  if (extraFields.some(({ id }) => id === UNICODE_NAME)) return getFileNameLowLevel(flags, raw, extraFields, true);
  return new TextDecoder(isUtf8(raw) ? 'utf-8' : 'gb18030').decode(raw).normalize();
}

async function contentsOf(zip: ZipFile, entry: Entry, name: string): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw new CannotCheck(t('{0} is encrypted.', name));
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch(() => undefined);
  if (!bytes || crc32(bytes) !== entry.crc32) throw damaged(name);
  return bytes;
}

export interface Zip {
  readonly files: readonly StudentFile[];
  readonly close: () => void;
}

/** `source` is a path or the zip's bytes, and `name` is for messages. Only the list of contents is read at first. */
export async function openZip(source: string | Uint8Array, name: string, mostEntries = Infinity): Promise<Zip> {
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  const opening =
    typeof source === 'string'
      ? openPromise(source, options)
      : fromBufferPromise(Buffer.from(source.buffer, source.byteOffset, source.length), options);
  const zip = await opening.catch(() => Promise.reject(damaged(name)));
  try {
    if (zip.entryCount > mostEntries) throw tooManyEntries(name);
    const files: StudentFile[] = [];
    for await (const entry of zip.eachEntry()) {
      const written = nameOf(entry).replaceAll('\\', '/');
      const parts = written.split('/').filter((part) => !/^(\.{0,2}|[a-z]:)$/i.test(part));
      if (written.endsWith('/') || parts.length === 0 || parts.some(isIgnored)) continue;
      const size = entry.uncompressedSize;
      const read = async (most: number): Promise<Uint8Array | undefined> =>
        size > most ? undefined : contentsOf(zip, entry, name);
      files.push({ path: parts.join('/'), zippedSize: size, read });
    }
    return { files, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error instanceof CannotCheck ? error : damaged(name);
  }
}

export interface Unzipped {
  /** A zip counts as a folder of its own name. The nearest files come first. */
  readonly files: readonly StudentFile[];
  /** Why some of the work could not be opened. */
  readonly problems: readonly string[];
}

const sizeOf = (files: readonly StudentFile[]): number =>
  files.reduce((sum, { zippedSize = 0 }) => sum + zippedSize, 0);

/** One student's files, with the zips among them opened. Throws if they are past a limit before any is. */
export async function unzipAll(given: readonly StudentFile[], student: string): Promise<Unzipped> {
  const queue = given.map((file) => ({ file, depth: 0 }));
  const [files, problems] = [[] as StudentFile[], [] as string[]];
  let room = MOST_BYTES - sizeOf(given);
  if (room < 0) throw tooLarge(student);
  if (given.length > MOST_ENTRIES) throw tooManyEntries(student);
  for (const { file, depth } of queue) {
    const { path } = file;
    if (isOtherArchive(path)) problems.push(t('{0} is not a zip; only zips can be opened.', path));
    if (!isZip(path)) files.push(file);
    else if (depth >= DEEPEST_ZIP) problems.push(t('{0} is over the limit of three zips, one inside another.', path));
    else {
      try {
        const bytes = await file.read(MOST_BYTES);
        const inside = bytes && (await openZip(bytes, path, MOST_ENTRIES - queue.length + 1)).files;
        if (!inside || sizeOf(inside) > room + (file.zippedSize ?? 0)) throw tooLarge(path);
        room -= sizeOf(inside) - (file.zippedSize ?? 0);
        for (const entry of inside) queue.push({ file: { ...entry, path: `${path}/${entry.path}` }, depth: depth + 1 });
      } catch (error) {
        if (!(error instanceof CannotCheck)) throw error;
        problems.push(error.message);
      }
    }
  }
  const depthOf = ({ path }: StudentFile): number => path.split('/').length;
  return { files: files.sort((a, b) => depthOf(a) - depthOf(b)), problems };
}
