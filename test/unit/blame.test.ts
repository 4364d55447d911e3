import { describe, expect, it } from 'vitest';
import { blame } from '../../src/checker/blame';

/** A method goes wrong if it is faulty, or runs one that is. `needs` are callees whose stand-in will not do. */
async function blamed({ calls = {}, faulty = '', unwritten = '', needs = {}, wanted = 'abcd' }) {
  const attempts = [];
  const verdicts = await blame({
    methods: [...'abcd'],
    wanted: new Set(wanted),
    unwritten: new Set(unwritten),
    async attempt(method, replaced) {
      attempts.push(method);
      const reach = (from) => [from, ...(replaced.has(from) ? [] : [...(calls[from] ?? '')].flatMap(reach))];
      const called = new Set(reach(method));
      const harms = (other) =>
        replaced.has(other) ? needs[method] === other : (faulty + unwritten).includes(other) && needs[method] !== other;
      const isRight = ![...called].some(harms);
      return { verdict: isRight, isRight, called };
    },
  });
  return {
    failed: [...verdicts].flatMap(([method, isRight]) => (isRight ? [] : method)).join(''),
    attempts: attempts.join(''),
  };
}

describe('blame', () => {
  it.each([
    ['nobody, with one attempt each', {}, '', 'abcd'],
    ['the callee, not its callers', { calls: { b: 'a', c: 'b' }, faulty: 'a' }, 'a', 'abcd'],
    ['both of two faults in a chain', { calls: { b: 'a', c: 'b' }, faulty: 'ab' }, 'ab', 'abbcd'],
    ['a callee that comes later', { calls: { a: 'd' }, faulty: 'd' }, 'd', 'abcda'],
    ['that callee also when it is not asked about', { calls: { a: 'd' }, faulty: 'd', wanted: 'ab' }, 'd', 'abda'],
    ['nobody for calling what is not written yet', { calls: { a: 'd' }, unwritten: 'd' }, '', 'abc'],
    [
      'nobody for relying on a faulty method’s fields',
      { calls: { b: 'a' }, faulty: 'a', needs: { b: 'a' } },
      'a',
      'abbcd',
    ],
  ])('falls on %s', async (_, program, failed, attempts) => {
    expect(await blamed(program)).toEqual({ failed, attempts });
  });
});
