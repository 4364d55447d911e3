import { afterAll, expect, it } from 'vitest';
import { KINDS, storiesOf, TWO_SLIPS, verdictsOn } from './slipped';

const OF_EACH_KIND = Number(process.env.SLIPS_OF_EACH_KIND ?? 30);
const counts = {};

it.each(KINDS)('gives no false advice about: %s', async (kind) => {
  const isMixed = kind === TWO_SLIPS || kind.startsWith('any');
  const verdicts = await verdictsOn(kind, isMixed ? 5 * OF_EACH_KIND : OF_EACH_KIND);
  counts[kind] = { slips: verdicts.length, advised: storiesOf(verdicts, 'true').length };
  expect(verdicts).not.toEqual([]);
  expect(storiesOf(verdicts, 'false')).toEqual([]);
});

afterAll(() => console.table(counts));
