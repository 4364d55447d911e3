import { expect, it } from 'vitest';
import { compileSentence } from '../../src/checker/render';
import { sharedChecker } from './sharedChecker';
import { projectOf } from './projects';
import { starter } from './solutions.mjs';

/** The first error of the starter with this as the body of a method. */
async function errorWith(body, file = 'Judge.java', method = 'judgeRow') {
  const files = new Map(starter('greenfoot'));
  const placeholder = new RegExp(`( ${method}\\(.*\\n\\s*).*TODO.*`);
  files.set(
    file,
    files.get(file).replace(placeholder, (_, heading) => heading + body),
  );
  const [error] = (await sharedChecker().build(await projectOf(files), 'guarded')).errors;
  return { ...error, text: files.get(error.file).split('\n')[error.line] };
}

it.each([
  ['MastermindWorld.addObject("b", 1, 1);', /^One letter is a char/],
  ['if (MastermindWorld.getObjectChar(0, row) == "w") return;', /^One letter is a char/],
  ["String s = 'abc';", /^A String takes double quotes/],
  ['String s = "abc;', /no closing quote/],
  ['int x = 1\nx++;', /semicolon/],
  ['if (row > 1 { }', /brackets on this line/],
  ['if (row = 1) { }', /write ==/],
  ["if (MastermindWorld.secret.charAt(0) = 'w') { }", /write ==/],
  ["addObject('o', 4, row);", /write MastermindWorld\.addObject\./],
  ['char first = secret.charAt(0);', /write MastermindWorld\.secret\./],
  ["MastermindWorld.adObject('o', 4, row);", /Did you mean addObject\?/],
  ['int count = 0; cuont++;', /Did you mean count\?/],
  ['string s = "";', /Did you mean String\?/],
  ['for (int i = 0; i < 3; i++) { } row = i;', /does not know i here/],
  ['int n = MastermindWorld.secret.length;', /needs round brackets/],
  ['int x; row = x;', /may have no value yet/],
  ['int row = 1;', /exists already/],
  ['return; row++;', /can never run/],
  ['Judge.judgeAllRows();', /belongs to an object/],
  ['new java.io.PrintWriter("a");', /try and catch/],
  ['if (row > 1); { } else { }', /else has no if/],
  ['row = 1；', /English keyboard/],
  ['} }', /one closing brace too many/],
])('explains %s', async (body, sentence) => {
  const [plain, javacs] = compileSentence(await errorWith(body)).split('\n');
  expect(plain).toMatch(sentence);
  expect(javacs).toMatch(/^The code does not compile: /);
});

it('explains a missing return', async () => {
  const error = await errorWith('if (row > 0) return 1;', 'MastermindWorld.java', 'calculateRowScore');
  expect(error.slip).toEqual({ kind: 'noReturn' });
});

it.each([
  ['Judge.java', 'judgeRow'],
  ['Judge.java', 'judgeAllRows'],
  ['NiceJudge.java', 'judgeRow'],
  ['MastermindWorld.java', 'initialize'],
  ['MastermindWorld.java', 'saveGame'],
])('puts a missing brace in the method that lacks it: %s, %s', async (file, name) => {
  const error = await errorWith('for (int x = 0; x < 3; x++) {', file, name);
  expect(error).toMatchObject({ slip: { kind: 'openMethod', name }, text: expect.stringContaining(` ${name}(`) });
});

it('has no guess at an error that is no beginner’s slip', async () => {
  expect((await errorWith('int x = 1.5;')).slip).toBeUndefined();
});
