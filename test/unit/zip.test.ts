import { expect, it } from 'vitest';
import { openZip, unzipAll } from '../../src/checker';
import { patched, zipOf } from '../labs/downloads.mjs';

it.each([
  ['Müller', 'M\x81ller'],
  ['Größe Übung', 'Gr\x94\xe1e \x9abung'],
  ['Conceição', 'Concei\x87\xc6o'],
  ['Søren André', 'S\x9bren Andr\x82'],
  ['作业1', '\xd7\xf7\xd2\xb51'],
  ['lab王', 'lab\xcd\xf5'],
  ['張偉', '\x8f\x88\x82\xa5'],
  ['Müller', 'Mu\xcc\x88ller'],
])('reads the name %s from an old zip', async (name, bytes) => {
  const standIn = '@'.repeat(bytes.length);
  const zip = patched(await zipOf([[`${standIn}/Game.java`, '']]), standIn, bytes);
  expect((await openZip(zip, 'a.zip')).files.map(({ path }) => path)).toEqual([`${name}/Game.java`]);
});

async function readAs(method, text) {
  const zip = await zipOf([['Game.java', text]]);
  zip[8] = zip[zip.indexOf('PK\x01\x02') + 10] = method;
  return { zip, read: async () => String(await (await openZip(zip, 'a.zip')).files[0].read(1000)) };
}

it('unpacks Deflate64 where it is the same as Deflate, and otherwise names the method', async () => {
  const { zip, read } = await readAs(9, 'class Game {}');
  expect(await read()).toBe('class Game {}');
  zip[zip.indexOf('PK\x01\x02') + 16] ^= 1;
  await expect(read()).rejects.toThrow(/^a.zip is packed with Deflate64.*zip it again/);
  await expect((await readAs(14, 'class Game {}')).read()).rejects.toThrow(/packed with LZMA/);
});

const problemsOf = async (...paths) =>
  (
    await unzipAll(
      paths.map((path) => ({ path, zippedSize: 200_000_000 })),
      'ann',
    )
  ).problems;

it('does not mind a large file that is no zip, or a .rar that has been unpacked', async () => {
  expect(await problemsOf('film.mp4', 'a/lab.rar', 'a/lab/src/Game.java')).toEqual([]);
  expect(await problemsOf('a/lab.rar', 'lab/Game.java')).toEqual([expect.stringMatching(/^a\/lab.rar is not a zip/)]);
});

it('names a Game.java.txt that lies beside a Game.java', async () => {
  expect(await problemsOf('Game.java', 'Game.java.txt')).toEqual([
    'Game.java.txt was not checked, because there is also a Game.java.',
  ]);
});
