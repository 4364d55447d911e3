import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { MOST_BYTES, type StudentFile } from '../../checker';

/** Enough to keep a disk busy, and few enough that large files do not fill the memory. */
const READ_AT_ONCE = 8;

/** A zip's directory has the same two numbers, so a file gives the same in a zip and unpacked. */
async function checksumOf(file: StudentFile): Promise<string> {
  if (file.crc !== undefined) return `${file.zippedSize ?? 0} ${file.crc}`;
  const bytes = await file.read(MOST_BYTES).catch(() => undefined);
  return bytes ? `${bytes.length} ${crc32(bytes)}` : 'unread';
}

/** A hash of the files' paths and contents, in any order. Files that cannot be listed have one too. */
export async function fingerprintOf(listing: Promise<readonly StudentFile[]>, alsoOf = ''): Promise<string> {
  const queue = (await listing.catch(() => [])).values();
  const lines: string[] = [];
  const work = async (): Promise<void> => {
    for (const file of queue) lines.push(`${file.path.normalize()} ${await checksumOf(file)}`);
  };
  await Promise.all(Array.from({ length: READ_AT_ONCE }, work));
  return createHash('sha256')
    .update(JSON.stringify([alsoOf, ...lines.sort()]))
    .digest('hex')
    .slice(0, 32);
}
