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

it('unpacks Deflate64, and names a method that it lacks', async () => {
  // One "a", and then a repeat of 999 that only Deflate64 can say: code 285 and 16 more bits.
  const lowFirst = (value, count) => [...value.toString(2).padStart(count, '0')].reverse().join('');
  const bits = `110 10010001 11000101 ${lowFirst(999 - 3, 16)} 00000 0000000`.replaceAll(' ', '').padEnd(48, '0');
  const packed = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt([...byte].reverse().join(''), 2)));
  const { zip, read } = await readAs(9, 'a'.repeat(1000));
  packed.copy(zip, 30 + zip.readUInt16LE(26) + zip.readUInt16LE(28));
  zip.writeUInt32LE(packed.length, zip.indexOf('PK\x01\x02') + 20);
  expect(await read()).toBe('a'.repeat(1000));
  zip[zip.indexOf('PK\x01\x02') + 16] ^= 1;
  await expect(read()).rejects.toThrow(/^a.zip is damaged/);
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
