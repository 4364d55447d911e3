import { describe, expect, it } from 'vitest';
import { recordTest } from '../../src/checker/live';
import { expectFailures } from './check';
import { projectOf } from './projects';
import { sharedChecker } from './sharedChecker';
import { solution } from './solutions.mjs';

const W = 'MastermindWorld';

/** Its Judge goes by a copy of the secret, which generateSecret makes. */
function withCopy(...changes) {
  const files = solution('greenfoot', ['Judge.judgeRow', `${W}.secret.charAt(x)`, `${W}.letters[x]`], ...changes);
  const world = files.get(`${W}.java`).replace('System.out.println("The', 'letters = secret.toCharArray(); $&');
  return files.set(`${W}.java`, world.replace('public static String secret', 'static char[] letters; $&'));
}

describe('the handout’s demo, played through a student’s own code', () => {
  it('blames a loadGame after which the judges go by the old secret, and steps through it', async () => {
    const files = withCopy();
    const { results } = await expectFailures(files, {
      [`${W}.loadGame`]:
        /^In a whole game .* all is right until loadGame\(\), and wrong after it\. With .* judgeRow\(\d\) is wrong.*\nLikely cause: The judge still goes by an earlier secret/,
    });
    const project = await projectOf(files);
    const failed = results.find(({ status }) => status === 'failed');
    const { recording } = await recordTest(
      sharedChecker(),
      project,
      await sharedChecker().build(project, 'traced'),
      failed,
    );
    expect([0, -1].map((at) => recording.moments.at(at).frames[0].name)).toEqual([`${W}.loadGame`, 'Judge.judgeRow']);
  });

  it('passes once loadGame keeps the copy in step', () =>
    expectFailures(withCopy([`${W}.loadGame`, 'in.close();', 'in.close(); letters = secret.toCharArray();']), {}));

  it('finds it without a saveGame too', () =>
    expectFailures(withCopy([`${W}.saveGame`, 'out.close();', '']), {
      [`${W}.saveGame`]: /is empty/,
      [`${W}.loadGame`]: /until loadGame/,
    }));

  it('blames a saveGame that spoils the game', () =>
    expectFailures(
      solution('greenfoot', [`${W}.saveGame`, 'out.close();', 'out.close(); removeAllNonBlockObjects();']),
      {
        [`${W}.saveGame`]: /saveGame\(\) is wrong: cell \(0, 0\) should show block \+ Judge/,
      },
    ));
});

describe('the files', () => {
  it('fail a loadGame that takes no notice of x and y', () =>
    expectFailures(
      solution('greenfoot', [
        `${W}.loadGame`,
        /while .*/,
        'for (int i = 0; i < 56; i++) { addObject(in.next().charAt(0), i / 8, i % 8); in.nextLine(); }',
      ]),
      { [`${W}.loadGame`]: /lines are in another order.*\nLikely cause: It takes the cells in a fixed order/ },
    ));

  it('say that high scores belong on one line', () =>
    expectFailures(
      solution('greenfoot', [
        `${W}.updateHighscores`,
        /out.print\(.*/,
        'for (int i = 3; i > 0; i--) out.println(all[i]);',
      ]),
      {
        [`${W}.updateHighscores`]:
          /should leave “6 3 2” on one line of the file, but left 3 lines: “6”, “3”, “2”\.\n.*belong on one line/,
      },
    ));
});
