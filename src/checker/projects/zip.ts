/** Reads zips in memory. Nothing is unpacked to disk, so no name in one can lead anywhere. */
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, openPromise, type Entry, type ZipFile } from 'yauzl';
import { CannotCheck } from '../../assignment';
import { isRecord } from '../../core/values';
import { t } from '../../l10n';
import { isIgnored, type StudentFile } from './files';
import { nameOf } from './zipNames';

const DEFLATE64 = 9;
/** Stored, and both kinds of Deflate. */
const USUAL_METHODS = [0, 8, DEFLATE64];
const OTHER_METHODS: Record<number, string> = {
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

/** Greenfoot's own archive is a zip too. */
export const isZip = (path: string): boolean => /\.(zip|gfar)$/i.test(path);
export const isOtherArchive = (path: string): boolean => /\.(rar|7z|tar|t?gz|bz2|xz)$/i.test(path);
export const isArchive = (path: string): boolean => isZip(path) || isOtherArchive(path);

const damaged = (name: string): CannotCheck => new CannotCheck(t('{0} is damaged, or is not a zip.', name));
export const tooManyEntries = (name: string): CannotCheck =>
  new CannotCheck(t('{0} is over the limit of 10,000 files.', name));

/** Windows packs large files with Deflate64. yauzl lacks that, so zip.js gets the one entry as a zip of its own. */
async function unpacked(zip: ZipFile, entry: Entry): Promise<Uint8Array | undefined> {
  if (entry.compressionMethod !== DEFLATE64) return buffer(await zip.openReadStreamPromise(entry));
  const packed = await buffer(await zip.openReadStreamPromise(entry, { decodeFileData: false }));
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } =
    await import('@zip.js/zip.js/lib/zip-core-native.js');
  const alone = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  const { uncompressedSize, compressionMethod, crc32: checksum } = entry;
  await alone.add('file', new Uint8ArrayReader(packed), {
    passThrough: true,
    compressionMethod,
    uncompressedSize,
    crc32: checksum,
  });
  const [file] = await new ZipReader(new Uint8ArrayReader(await alone.close()), { useWebWorkers: false }).getEntries();
  return file?.directory === false ? Buffer.from(await file.getData(new Uint8ArrayWriter())) : undefined;
}

async function contentsOf(zip: ZipFile, entry: Entry, name: string): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw new CannotCheck(t('{0} is encrypted. Zip it again without a password.', name));
  const bytes = await unpacked(zip, entry).catch((error: unknown) => {
    // The disk's failure is not the zip's.
    if (isRecord(error) && 'syscall' in error) throw error as unknown as Error;
  });
  if (bytes && crc32(bytes) === entry.crc32) return bytes;
  const { compressionMethod: method } = entry;
  if (USUAL_METHODS.includes(method)) throw damaged(name);
  throw new CannotCheck(
    t(
      '{0} is packed with {1}, which Mastermind cannot unpack. Unpack it with another program, or zip it again with the usual method, Deflate.',
      name,
      OTHER_METHODS[method] ?? `#${method}`,
    ),
  );
}

export interface Zip {
  readonly files: readonly StudentFile[];
  /** The paths of its hidden files, and of its folders, which end in a slash. */
  readonly leftOut: readonly string[];
  readonly close: () => void;
}

/** A zip can hold one name twice, which no folder can. Copies that are the same count once. */
function withNamesakesMarked(files: readonly StudentFile[]): StudentFile[] {
  const distinct = [...new Map(files.map((file) => [`${file.crc ?? 0} ${file.path}`, file])).values()];
  const counts = new Map<string, number>();
  for (const { path } of distinct) counts.set(path, (counts.get(path) ?? 0) + 1);
  return distinct.map((file) => (counts.get(file.path) === 1 ? file : { ...file, hasNamesake: true }));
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
    const leftOut: string[] = [];
    for await (const entry of zip.eachEntry()) {
      const written = nameOf(entry).replaceAll('\\', '/');
      const parts = written.split('/').filter((part) => !/^(\.{0,2}|[a-z]:)$/i.test(part));
      if (parts.length === 0) continue;
      if (written.endsWith('/') || parts.some(isIgnored)) {
        leftOut.push(parts.join('/') + (written.endsWith('/') ? '/' : ''));
        continue;
      }
      const size = entry.uncompressedSize;
      const read = async (most: number): Promise<Uint8Array | undefined> =>
        size > most ? undefined : contentsOf(zip, entry, name);
      files.push({ path: parts.join('/'), zippedSize: size, crc: entry.crc32, read });
    }
    return { files: withNamesakesMarked(files), leftOut, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error instanceof CannotCheck ? error : damaged(name);
  }
}
