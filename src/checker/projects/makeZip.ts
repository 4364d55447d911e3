import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export interface ZippedFile {
  readonly name: string;
  /** A function is called only when the file's turn has come. */
  readonly bytes: Buffer | (() => Buffer | Promise<Buffer>);
}

/** A zip holds local time, so this gives the same bytes on every day and in every time zone. */
const FIXED_TIME = { mtime: new Date(2020, 0, 1), forceDosTimestamp: true };

/** It packs one file at a time. `addBuffer` would start on all at once, with a quarter of a megabyte for each. */
export function zipOf(files: readonly ZippedFile[], changed?: Date): Promise<Buffer> {
  const zip = new ZipFile();
  return new Promise((resolve, reject) => {
    for (const { name, bytes } of files) {
      const options = { ...(changed ? { mtime: changed } : FIXED_TIME), compressionLevel: 1 };
      const contents = async (): Promise<Buffer> => (typeof bytes === 'function' ? bytes() : bytes);
      zip.addReadStreamLazy(name, options, (give) => {
        contents().then((made) => give(null, Readable.from([made])), reject);
      });
    }
    zip.end();
    buffer(zip.outputStream).then(resolve, reject);
  });
}
