import { readFileSync } from 'node:fs';
import { decodeText } from '../../src/formats/decode';
import { readSave } from '../../src/formats/save/readSave';

const usual = readFileSync('test/fixtures/appendix-save.txt', 'utf8');
const KINDS = {
  'the save repeated': usual,
  'on one line': usual.slice(4).replaceAll('\n', ' '),
  'a mistake on each line': usual.replace(/ (\d)\n/g, ' 1$1\n').replaceAll(' 1', ' -'),
};

function medianTime(bytes, runs) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    readSave(decodeText(bytes));
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[runs >> 1];
}

const results = Object.entries(KINDS).flatMap(([kind, text]) =>
  [1, 10, 1000].map((times) => {
    const bytes = Buffer.from(text.repeat(times));
    return { name: `${kind}, ${times}×`, size: bytes.length, time: medianTime(bytes, times === 1000 ? 9 : 301) };
  }),
);
console.log(JSON.stringify(results));
