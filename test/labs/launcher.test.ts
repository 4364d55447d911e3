import { expect, it } from 'vitest';
import { sharedChecker } from './sharedChecker';
import { projectOf } from './projects';
import { starter } from './solutions.mjs';

/** The first thing that the launcher tells the editor about a main whose body starts on line 2. */
async function firstSighting(body) {
  const game = `public class Game { static void idle() { } public static void main(String[] args) {\n${body}\n} }`;
  const checker = sharedChecker();
  const project = await projectOf(new Map(starter('console')).set('Game.java', game));
  const java = await checker.launch(project, await checker.build(project, 'plain'), 'Game');
  const { what, where } = await new Promise((resolve) => java.listen(() => undefined, resolve));
  await java.stop();
  return [what, where];
}

it.each([
  ['busy', 'while (args.length == 0) idle();'],
  ['flood', 'while (true) System.out.println("again and again and again");'],
  ['crash', 'args[0].length();'],
])('names the line of a main that is %s', async (what, body) => {
  expect(await firstSighting(body)).toEqual([what, 'Game.java:2']);
});
