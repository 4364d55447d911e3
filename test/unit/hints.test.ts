import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HANDOUTS, markedMethods } from '../../src/assignment';
import { hintsFor, javaStarter } from '../../src/assignment/starter';
import { useBundle } from '../../src/l10n';
import chinese from '../../media/l10n/bundle.l10n.zh-cn.json';
import { assignmentOf, consoleFiles, greenfootFiles } from './editions';

/** What Java and Greenfoot have, and the names of arguments. */
const KNOWN =
  /^(super|equals|charAt|getX|getY|setLocation|println|close|next|nextInt|hasNext|Scanner|System|in|guess|text)$/;

const textOf = (hint) => hint.map(({ text }) => text).join('');
const hintsOf = (file, name) => {
  const assignment = assignmentOf(file);
  return hintsFor(
    assignment,
    assignment.methods.find((method) => method.name === name),
  );
};

describe('our hints', () => {
  it('are three for each method, and name only what the edition’s starter has', () => {
    const editions = [greenfootFiles, consoleFiles].flatMap((files) => fc.sample(files, { seed: 34, numRuns: 40 }));
    for (const assignment of [...Object.values(HANDOUTS), ...editions.map(assignmentOf)]) {
      const inStarter = new Set([...javaStarter(assignment).values()].join(' ').match(/\w+/g));
      for (const method of markedMethods(assignment)) {
        const hints = hintsFor(assignment, method);
        const named = hints.flat().flatMap(({ text, isCode }) => (isCode ? (text.match(/\w+/g) ?? []) : []));
        expect(hints).toHaveLength(3);
        expect(
          named.filter((name) => !inStarter.has(name) && !KNOWN.test(name)),
          method.id,
        ).toEqual([]);
        // A statement would be a piece of the solution.
        expect(hints.flat().filter(({ text, isCode }) => isCode && /[;{]/.test(text))).toEqual([]);
      }
    }
  });

  it('go by the edition’s size and names', () => {
    const file = { lab: 'greenfoot', rows: 10, methods: { 'MastermindWorld.clearBalloons': { name: 'wipe' } } };
    expect(hintsOf(file, 'clearAllBalloons').slice(1).map(textOf)).toEqual([
      'The rows to visit are 1 to 10, both included.',
      'wipe(row) does the work for one row.',
    ]);
  });
});

describe('a teacher’s hints', () => {
  const file = { lab: 'console', methods: { 'RowOfColors.colorCount': { hints: ['*Mind* <b> \\ `a[i]`.'] } } };

  it('replace ours, and stay as they were written', () =>
    expect(hintsOf(file, 'colorCount')).toEqual([
      [
        { text: '*Mind* <b> \\ ', isCode: false },
        { text: 'a[i]', isCode: true },
        { text: '.', isCode: false },
      ],
    ]));

  it('go off with all the others', () =>
    expect(['colorCount', 'main'].map((name) => hintsOf({ ...file, hints: false }, name))).toEqual([[], []]));
});

it.each([{}, chinese])('a task’s comment breaks neither letters, a message nor a quotation %#', (bundle) => {
  useBundle(bundle);
  try {
    for (let padding = 0; padding < 30; padding++) {
      const task = `${'word '.repeat(padding % 9)}${'x'.repeat(padding)} shows "Well done, my friend" and \`a  b c\`.`;
      const newMethods = [{ class: 'MastermindWorld', declaration: 'public static void cheer()', task }];
      const message = `${'Hm '.repeat(padding % 5)}you scored {score}! {comment}`;
      const source = javaStarter(assignmentOf({ lab: 'greenfoot', newMethods, score: { message } })).get(
        'MastermindWorld.java',
      );
      for (const whole of [
        /w d p e/,
        /you scored \d+! Good!/,
        /Get good!/,
        /6 3 2/,
        /"Well done, my friend"/,
        /a {2}b c/,
      ])
        expect(source).toMatch(whole);
      expect(source.split('\n').filter((line) => line.startsWith('     * ') && line.length > 56)).toEqual([]);
    }
  } finally {
    useBundle({});
  }
});
