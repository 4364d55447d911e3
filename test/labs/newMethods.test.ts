import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CHECKS_FILE, editionFrom, filesForStudents, filesOfEdition } from '../../src/assignment';
import { assignmentOf } from '../../src/assignment/fromFile';
import { javaStarter } from '../../src/assignment/starter';
import { findLabs, readProject, recordChecks, updateSolution } from '../../src/checker';
import { recordTest } from '../../src/checker/live';
import { boardsOf, messageOf } from '../../src/checker/render';
import { openZippedDownload, teacherRemarks } from '../../src/marking';
import { folderInMemory } from '../tools/classInMemory';
import { check, expectFailures } from './check';
import { inside, zipOf } from './downloads.mjs';
import { bodiesFor, solved } from './editions';
import { markInto } from './marking';
import {
  AUTUMN,
  autumnChecks,
  inWorld,
  record,
  STUDENTS,
  studentsFiles,
  TEACHERS,
  teachersEdition,
  teachersFiles,
} from './ownMethods';
import { filesOf, projectOf } from './projects';
import { sharedChecker } from './sharedChecker';
import { BODIES, solution } from './solutions.mjs';

const W = 'MastermindWorld';
const changed = (bodies, id, from, to) => {
  expect(bodies[id]).toContain(from);
  return { [id]: bodies[id].replace(from, to) };
};
const slip = (name, from, to) => changed(STUDENTS, `new ${W}.${name}`, from, to);
const withMethods = (...newMethods) => ({ version: 1, lab: 'greenfoot', newMethods });

/** As marking checks it: against the solution. What does not pass, with its message. */
async function openAgainst(edition, contents) {
  const files = filesOf(contents);
  const labs = await findLabs(files, { assignment: (await edition).assignment });
  const { results } = await sharedChecker().check(await readProject(labs[0], files, labs));
  return Object.fromEntries(
    results.filter(({ status }) => status !== 'passed').map((one) => [one.name, messageOf(one)]),
  );
}

describe('a teacher’s own methods, against the recorded checks', () => {
  it('pass a right student who writes in another style', async () => {
    const { results } = await expectFailures(await studentsFiles(), {});
    expect(results.at(-3)).toMatchObject({ name: `${W}.countPegs`, part: 2, worth: 5 });
  });

  it('are not started in the starter, whose checks hold none of the solution', async () => {
    const { text, examples, warnings } = await autumnChecks();
    const starter = new Map([...javaStarter(assignmentOf(AUTUMN)), ['mastermind.json', JSON.stringify(AUTUMN)]]);
    const { results, compileErrors } = await check(starter.set(CHECKS_FILE, text));
    expect([compileErrors, results.map(({ status }) => status), warnings]).toEqual([
      [],
      Array(23).fill('notStarted'),
      [],
    ]);
    expect(text).not.toMatch(/getObjectChar|IllegalState/);
    expect(examples.get(`new ${W}.countPegs`)).toMatch(
      /^With the secret \w+, row \d holding \S+, countPegs\('\w', \d\): it returns [123]\.$/,
    );
    expect(examples.get('new Judge.judgeLatestRow')).toMatch(/judgeLatestRow\(\): row \d then shows \d orange\.$/);
  });

  it('fail on a small board that can be drawn and stepped through, and cost their callers nothing', async () => {
    const files = await studentsFiles(slip('countPegs', 'x >= 0', 'x > 0'));
    const { results } = await expectFailures(files, {
      [`${W}.countPegs`]:
        /^With the secret \w+, row \d holding \S+, countPegs\('\w', \d\) should return \d but returned \d\.$|^With the secret \w+, countPegs/,
    });
    const result = results.find(({ status }) => status === 'failed');
    expect(boardsOf(result).expected.text).not.toBe(boardsOf(result).actual.text);
    const project = await projectOf(files);
    const { recording } = await recordTest(
      sharedChecker(),
      project,
      await sharedChecker().build(project, 'traced'),
      result,
    );
    expect(recording.moments[0].frames[0].name).toBe(`${W}.countPegs`);
  });

  it('stand in for each other while they are unwritten, and so do the handout’s', async () => {
    const unwritten = {
      [`new ${W}.isRowComplete`]: 'return false;',
      [`new ${W}.scoreWithBonus`]: 'return 0;',
      'Judge.judgeRow': '',
    };
    await expectFailures(await studentsFiles(unwritten), {
      'Judge.judgeRow': /notStarted/,
      [`${W}.isRowComplete`]: /notStarted/,
      [`${W}.scoreWithBonus`]: /notStarted/,
    });
  });

  it('cost one mark if two call each other without end', async () => {
    const files = await studentsFiles({
      [`new ${W}.isRowComplete`]: `return countPegs('w', row) + countPegs('d', row) + countPegs('p', row) + countPegs('e', row) == 3;`,
      [`new ${W}.countPegs`]: `int count = isRowComplete(row) ? 0 : 0;
        for (int x = 0; x < 3; x++) if (getObjectChar(x, row) == peg) count++;
        return count;`,
    });
    await expectFailures(files, { [`${W}.isRowComplete`]: /isRowComplete/ });
    expect(Object.keys(await openAgainst(teachersEdition(), files))).toEqual([`${W}.isRowComplete`]);
  });

  it('flag a caller whose faulty callee has no recorded answer, which marking then settles', async () => {
    const files = await studentsFiles({
      ...slip('isRowComplete', '== 3', '== 2'),
      'Judge.judgeAllRows': `for (int row = 1; row <= 7; row++) if (${W}.isRowComplete(row)) judgeRow(row);`,
    });
    await expectFailures(files, {
      'Judge.judgeAllRows': /notChecked: It calls MastermindWorld.isRowComplete, which does not pass yet/,
      [`${W}.isRowComplete`]: /should return/,
    });
    expect(Object.keys(await openAgainst(teachersEdition(), files))).toEqual([`${W}.isRowComplete`]);
  });

  it('compare the board, the secret and the message too', async () =>
    expectFailures(
      await studentsFiles({
        ...slip('getLatestRow', 'return latest', 'clearBalloons(latest); return latest'),
        ...slip('countPegs', 'return', 'showMessage("Counted"); return'),
        ...slip('scoreWithBonus', 'return score', 'secret = "eee"; return score'),
        ...slip('showLatestScore', 'Row %d', 'Line %d'),
      }),
      {
        [`${W}.getLatestRow`]: /row \d should show \d \w+.* but shows nothing/,
        [`${W}.countPegs`]: /should show nothing but showed “Counted”/,
        [`${W}.scoreWithBonus`]: /the secret should show \w+ but shows eee/,
        [`${W}.showLatestScore`]: /should show “Row \d: \d+” but showed “Line/,
      },
    ));

  it.each([
    ['are missing', undefined, /There is no mastermind.checks.json here/],
    ['are cut short', (text) => text.slice(0, 999), /is damaged/],
    ['are of a later version', (text) => text.replace('"version":1', '"version":2'), /needs a later Mastermind/],
    ['are of another board', (text) => text.replace('in 7 rows', 'in 8 rows'), /recorded for another mastermind.json/],
  ])('are not checked if the checks %s', async (_, spoil, reason) => {
    const files = await studentsFiles();
    if (spoil) files.set(CHECKS_FILE, spoil(files.get(CHECKS_FILE)));
    else files.delete(CHECKS_FILE);
    const { results } = await check(files);
    expect(results.map(({ status }) => status)).toEqual([...Array(17).fill('passed'), ...Array(6).fill('notChecked')]);
    expect(messageOf(results.at(-1))).toMatch(reason);
  });

  it('still reads version 1 of the recorded checks', async () => {
    const files = await studentsFiles(slip('countPegs', 'x >= 0', 'x > 0'));
    files.set(
      CHECKS_FILE,
      `\ufeff${readFileSync('test/fixtures/recorded-checks-v1.json', 'utf8').replace('\n', '\r\n')}`,
    );
    await expectFailures(files, { [`${W}.countPegs`]: /should return/ });
  });
});

describe('a teacher’s own methods, against the solution', () => {
  it('give nothing to a student who copies the recorded answers, in a class and in its update', async () => {
    const { boards, methods } = JSON.parse((await autumnChecks()).text);
    const { checks, answers } = methods.find(({ declaration }) => declaration.includes('getLatestRow'));
    const pegsOf = (items) =>
      items
        .split(' ')
        .filter((item) => /^[wdpe]/.test(item))
        .sort()
        .join('');
    const copied = checks.map(
      ([board, , answer]) => `if (all.equals("${pegsOf(boards[board][1])}")) return ${answers[answer].returned};`,
    );
    const copier = await studentsFiles({
      [`new ${W}.getLatestRow`]: `String all = "";
        for (char peg : "depw".toCharArray()) for (int x = 0; x < 3; x++) for (int y = 1; y < 8; y++)
          if (getObjectChar(x, y) == peg) all += "" + peg + x + "," + y;
        ${copied.join('\n')} return 0;`,
    });
    await expectFailures(copier, {});

    const download = async (...students) =>
      openZippedDownload(await zipOf(students.flatMap(([name, files]) => [...inside(name, files)])), 'class.zip');
    const folder = folderInMemory();
    const failedIn = ({ students }) =>
      students.map(({ results }) => results.filter(({ status }) => status !== 'passed').map(({ name }) => name));
    const first = await markInto(folder, await download(['ann', copier]), {
      edition: AUTUMN,
      beside: Object.fromEntries(teachersFiles()),
    });
    expect(failedIn(first)).toEqual([[`${W}.getLatestRow`]]);
    // The solution is no longer beside the file.
    const updated = await markInto(folder, await download(['ann', copier], ['bob', await studentsFiles()]), {
      isUpdate: true,
      edition: AUTUMN,
    });
    expect(failedIn(updated)).toEqual([[`${W}.getLatestRow`], []]);
  });

  it('need review if the class is marked as the standard lab', async () => {
    const files = new Map(solution('greenfoot')).set('mastermind.json', JSON.stringify(AUTUMN));
    const download = await openZippedDownload(await zipOf([...inside('ann', files)]), 'class.zip');
    const { final } = await markInto(folderInMemory(), download, {});
    expect(final.rows).toMatchObject([{ needsReview: true, note: expect.stringMatching(/as the standard lab/) }]);
  });

  it('are marked with a warning if only the recorded checks lie beside the teacher’s file', async () => {
    const files = await studentsFiles();
    const download = await openZippedDownload(await zipOf([...inside('ann', files)]), 'class.zip');
    const beside = { [CHECKS_FILE]: files.get(CHECKS_FILE) };
    const { final } = await markInto(folderInMemory(), download, { edition: AUTUMN, beside });
    expect(teacherRemarks(final)).toMatchObject([{ title: 'Your solution was not found', isUrgent: true }]);
  });

  it.each([
    ['goes by chance', { [`new ${W}.ask`]: 'return getRandomNumber(0, row);' }, /two different answers/],
    [
      'builds on a wrong method',
      changed(BODIES.greenfoot, `${W}.calculateRowScore`, '? 3', '? 2'),
      /cannot be checked. The solution does not pass MastermindWorld.calculateRowScore/,
    ],
  ])('blame no student if the solution has since been changed, and %s', async (_, slipped, reason) => {
    const file = withMethods(inWorld('int ask(int row)'));
    const right = { ...BODIES.greenfoot, [`new ${W}.ask`]: 'return calculateRowScore(row) + 1;' };
    expect(await openAgainst(teachersEdition(file, { ...right, ...slipped }), solved(file, right))).toEqual({
      [`${W}.ask`]: expect.stringMatching(reason),
    });
  });

  it('shrink a failure to a board that no case had', async () => {
    const files = await studentsFiles(
      slip('getLatestRow', 'latest = row', 'latest = Math.min(latest + 1, 3) == 3 ? 1 : row'),
    );
    const open = await openAgainst(teachersEdition(), files);
    expect(open).toEqual({
      [`${W}.getLatestRow`]:
        'With the secret www, row 2 holding www, row 3 holding www, getLatestRow() should return 3 but returned 1.',
    });
  });

  it('keep the solution for a class, and out of what a student sees', async () => {
    const edition = await teachersEdition();
    expect(filesOfEdition(await editionFrom(filesOfEdition(edition)))).toEqual(filesOfEdition(edition));
    expect([...filesForStudents(edition).keys()]).toEqual(['mastermind.json']);
  });

  it('take every type, overloads, each class, and the freedom that the handout leaves', async () => {
    const file = withMethods(
      inWorld('char pegAt(int position, int row)'),
      inWorld('String describe(String word, boolean isLoud, int row)', 'Says it.', {
        values: { word: ['a\tb', 'é "q"'], isLoud: [true, false] },
      }),
      { class: 'FriendJudge', declaration: 'void judgeOwnRow()', task: 'Judges it.' },
      { class: 'NaughtyGuy', declaration: 'public void put(char peg)', task: 'Puts it.' },
    );
    const own = {
      [`new ${W}.pegAt`]: 'return getObjectChar(position, row);',
      [`new ${W}.describe`]: 'return word + pegAt(0, row) + (isLoud ? "!" : "");',
      'new FriendJudge.judgeOwnRow': `if (getNumberOfYellowBalloons(getY()) == 0 || ${W}.describe("", false, getY()).equals("x")
        || ${W}.pegAt(1, getY()) == 'x' || ${W}.pegAt(2, getY()) == 'x') return; judgeRow(getY());`,
      'new NaughtyGuy.put': `${W}.addObject(peg, getX(), getY()); setLocation(3, 0);`,
    };
    // This student's FriendJudge lays out his yellows from the other side.
    const student = (more) => solved(file, { ...BODIES.greenfoot, ...own, ...more });
    const edition = teachersEdition(file, own);
    const overloaded = {
      [`new ${W}.pegAt`]: `${own[`new ${W}.pegAt`]} } static char pegAt(String a, int b) { return '?';`,
    };
    expect(await openAgainst(edition, student(overloaded))).toEqual({});
    expect(
      await openAgainst(
        edition,
        student({ [`new ${W}.pegAt`]: "return 'w';", 'new NaughtyGuy.put': 'setLocation(3, 0);' }),
      ),
    ).toEqual({
      [`${W}.pegAt`]: expect.stringMatching(/pegAt\(\d, 1\) should return 'x' but returned 'w'/),
      'NaughtyGuy.put': expect.stringMatching(/put\('\w'\) is wrong: cell \(\d, 1\) should show/),
    });
    expect(await openAgainst(edition, student(changed(own, `new ${W}.describe`, '"!"', '"?"')))).toEqual({
      [`${W}.describe`]: expect.stringMatching(/describe\(".*", true, 1\) should return ".*x!" but returned ".*x\?"/),
    });
  });

  it('leave out a case in which the solution calls a method where its task says nothing', async () => {
    const file = withMethods(
      { class: 'Judge', declaration: 'boolean isSolved(int row)', task: 'Judges it, and tells if it has won.' },
      { class: 'Judge', declaration: 'void judgeFrom(int row)', task: 'Judges that row and all later ones.' },
    );
    const own = {
      ...BODIES.greenfoot,
      'new Judge.isSolved': `judgeRow(row); return ${W}.calculateRowScore(row) == 9;`,
      'new Judge.judgeFrom': 'for (int y = row; y <= 7; y++) judgeRow(y);',
    };
    const edition = teachersEdition(file, own);
    const openWith = async (more) => Object.keys(await openAgainst(edition, solved(file, { ...own, ...more })));
    const fullRowsOnly = `for (int i = 0; i < 3; i++) if (${W}.getObjectChar(i, row) == 'x') return;`;
    expect(await openWith({ 'Judge.judgeRow': fullRowsOnly + own['Judge.judgeRow'] })).toEqual([]);
    expect(await openWith({ 'Judge.judgeRow': `${W}.addObject('o', 4, row);` })).toEqual(['Judge.judgeRow']);
    // A board with empty rows still counts.
    const stopsEarly = `y <= 7 && ${W}.getObjectChar(0, y) != 'x'`;
    expect(await openWith(changed(own, 'new Judge.judgeFrom', 'y <= 7', stopsEarly))).toEqual(['Judge.judgeFrom']);
  });

  it('may be more than 32, and take the name of one that is taken out', async () => {
    const ids = Array.from({ length: 20 }, (_, index) => `plus${index}`);
    const file = {
      ...withMethods(...['calculateRowScore', ...ids].map((name) => inWorld(`int ${name}(int row)`))),
      methods: Object.fromEntries(
        ['calculateRowScore', 'calculateMaxScore', 'showScore', 'updateHighscores'].map((name) => [
          `${W}.${name}`,
          false,
        ]),
      ),
    };
    const own = {
      [`new ${W}.calculateRowScore`]: 'return plus19(row) + 1;',
      ...Object.fromEntries(ids.map((name) => [`new ${W}.${name}`, 'return row + 1;'])),
    };
    const student = solved(file, { ...bodiesFor(assignmentOf(file)), ...own, [`new ${W}.plus19`]: 'return row;' });
    expect(Object.keys(await openAgainst(teachersEdition(file, own), student))).toEqual([`${W}.plus19`]);
  });
});

describe('the edition itself', () => {
  const file = withMethods(inWorld('int ask(int row)'));
  const recordWith = (body, more = {}) => record(file, { [`new ${W}.ask`]: body, ...more });

  it.each([
    ['is unwritten', 'return 0;', /ask is not written in the solution yet/],
    ['does not compile', 'return row', /The solution has a mistake.*semicolon/s],
    ['goes by chance', 'return getRandomNumber(0, row);', /ask\(\d\) gives two different answers/],
    ['remembers earlier calls', 'return calls++; } static int calls; static void other() {', /two different answers/],
    ['always throws', 'throw new RuntimeException();', /throws an exception on every case/],
    ['never ends', 'while (row > 0) {} return 1;', /solution went wrong: it did not finish/],
  ])('is refused if a new method %s', (_, body, reason) => expect(recordWith(body)).rejects.toThrow(reason));

  it('is refused if the solution fails a method of the handout', () =>
    expect(recordWith('return row;', { 'NaughtyGuy.superCheat': 'setLocation(3, 0);' })).rejects.toThrow(
      /No starter was made. The solution does not pass NaughtyGuy.superCheat. With the secret/,
    ));

  it.each([{ rows: 8 }, { classes: { Judge: 'Umpire' } }])('says how to go on after a change to %j', async (change) => {
    const files = teachersFiles(file, { [`new ${W}.ask`]: 'return row;' });
    files.set('mastermind.json', JSON.stringify({ ...file, ...change }));
    const { assignment } = await editionFrom(new Map([...files].map(([name, text]) => [name, Buffer.from(text)])));
    await expect(recordChecks(sharedChecker(), assignment)).rejects.toThrow(/Rename the folder solution, make a/);
  });

  it('gets a warning for one answer to every case, and for lines that no case reaches', async () => {
    const { warnings } = await recordWith(
      'if (row == 1)\nthrow new RuntimeException();\nif (row > 7) {\nrow++;\nreturn 2;\n}\nreturn 1;',
    );
    expect(warnings).toEqual([
      expect.stringMatching(/ask gives the same answer to every case/),
      expect.stringMatching(/lines of MastermindWorld.ask, .*: MastermindWorld.java:\d+, MastermindWorld.java:\d+\.$/),
    ]);
  });

  it('gets a warning for an exception that it does not throw on purpose', async () => {
    const { warnings } = await recordWith('int[] scores = {1, 2, 3, 4, 5, 6, 7};\nreturn scores[row];');
    expect(warnings).toEqual([expect.stringMatching(/ask\(7\) throws an exception in the solution, though/)]);
  });

  it('adds its new methods to a solution, and keeps every byte of the work there', async () => {
    const old = await teachersEdition(withMethods(AUTUMN.newMethods[3]), TEACHERS);
    const asSaved = (text) => Buffer.from(`// café }\n${text}`.replaceAll('\n', '\r\n'), 'latin1');
    const files = new Map(Object.entries(old.assignment.solution).map(([name, text]) => [name, asSaved(text)]));
    const before = new Map(files.set('mastermind.json', old.file));
    const folder = { read: async (path) => files.get(path), write: async (path, bytes) => void files.set(path, bytes) };
    const editionNow = () =>
      editionFrom(
        new Map([
          ['mastermind.json', Buffer.from(JSON.stringify(AUTUMN))],
          ...[...files].map(([name, bytes]) => [`solution/${name}`, bytes]),
        ]),
      );

    expect((await updateSolution(await editionNow(), folder)).added).toHaveLength(5);
    expect(files.get('.earlier/mastermind-1.json')).toEqual(old.file);
    for (const name of [`${W}.java`, 'Judge.java']) {
      const lines = files.get(name).toString('latin1').split('\r\n').values();
      const isKept = (line) => [...Array(999)].some(() => lines.next().value === line);
      expect(
        before
          .get(name)
          .toString('latin1')
          .split('\r\n')
          .filter((line) => !isKept(line)),
      ).toEqual([]);
    }
    const { results, compileErrors } = await check(new Map([...files].filter(([name]) => !name.startsWith('.'))));
    expect([compileErrors, results.filter(({ status }) => status === 'notStarted').length]).toEqual([[], 5]);
    expect(await updateSolution(await editionNow(), folder)).toEqual({ added: [], sentences: [] });
  });
});
