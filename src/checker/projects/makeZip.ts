import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export interface ZippedFile {
  readonly name: string;
  readonly bytes: Buffer;
}

/** A zip holds local time, so this gives the same bytes on every day and in every time zone. */
const FIXED_TIME = { mtime: new Date(2020, 0, 1), forceDosTimestamp: true };

export function zipOf(files: readonly ZippedFile[], changed?: Date): Promise<Buffer> {
  const zip = new ZipFile();
  for (const { name, bytes } of files)
    zip.addBuffer(bytes, name, {
      ...(changed ? { mtime: changed } : FIXED_TIME),
      compressionLevel: name.endsWith('.zip') ? 0 : 1,
    });
  zip.end();
  return buffer(zip.outputStream);
}
