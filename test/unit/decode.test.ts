import { expect, it } from 'vitest';
import { decodeText } from '../../src/formats/decode';

const ENGLISH = '# The game that we played in the café, and then the one that the teacher sent to the others\n';

it.each([ENGLISH, 'é', 'name,points\nRené,12\n', `${ENGLISH}王`])('reads UTF-8 with few accents: %j', (text) =>
  expect(decodeText(Buffer.from(text))).toBe(text),
);

it('reads the same words in Latin-1', () => expect(decodeText(Buffer.from(ENGLISH, 'latin1'))).toBe(ENGLISH));
