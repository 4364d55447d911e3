// Editions of a teacher's own, and solutions to any edition, written into its generated starter.
import { assignmentOf } from '../../src/assignment/fromFile';
import { className, methodOf } from '../../src/assignment';
import { javaStarter } from '../../src/assignment/starter';

const pegs = (names, letters) => names.split(' ').map((name, index) => ({ name, letter: letters[index] }));

export const SPRING = {
  version: 1,
  lab: 'greenfoot',
  title: 'Spring term',
  length: 4,
  rows: 9,
  pegs: pegs('Red Green Blue Pig Kiwi Star', 'rgupks'),
  score: {
    exact: 5,
    misplaced: 2,
    message: '{comment} That makes {score}.',
    comments: [
      { from: 0, text: 'Keep going.' },
      { from: 11, text: 'Great!' },
    ],
  },
  highscores: 5,
  classes: { MastermindWorld: 'Table', Judge: 'Umpire', NaughtyGuy: 'Spy', OrangeBalloon: 'Hit' },
  methods: {
    'Judge.judgeRow': { name: 'rate', points: 4 },
    'MastermindWorld.initialize': { name: 'lay' },
    'MastermindWorld.generateSecret': { name: 'draw' },
    'NaughtyGuy.superCheat': { name: 'reveal', part: 1, points: 10 },
    'MastermindWorld.clearBalloons': false,
    'MastermindWorld.clearAllBalloons': false,
  },
};

export const LARGEST = {
  version: 1,
  lab: 'greenfoot',
  length: 6,
  rows: 12,
  pegs: pegs('A B C D E F G H I J', '0123456789'),
};

/** Bodies by the handout's names. They share no code with the handout's own solution in solutions.mjs. */
export function bodiesFor(edition) {
  const { length, rows, score, highscores } = edition;
  const W = className(edition, 'MastermindWorld');
  const name = (id) => methodOf(edition, id).name;
  const clear = `${W}.${name('MastermindWorld.clearBalloons')}(row);`;
  const best = `${name('MastermindWorld.calculateMaxScore')}()`;
  const isExact = `${W}.secret.charAt(x) == ${W}.getObjectChar(x, row)`;
  const comments = score.comments
    .slice(1)
    .map(({ from, text }) => `if (points >= ${from}) comment = ${JSON.stringify(text)};`);
  const message = JSON.stringify(score.message)
    .replace('{score}', '" + points + "')
    .replace('{comment}', '" + comment + "');
  return {
    'MastermindWorld.initialize': `int x = 0;
      while (x <= ${2 * length}) { addObject('b', x, 0); x++; }
      for (int y = ${rows}; y > 0; y--) addObject('b', ${length}, y);
      addObject('j', 0, 0); addObject('n', 1, 0); addObject('f', 2, 0); addObject('c', 3, 0);`,
    'MastermindWorld.generateSecret': `char[] drawn = new char[${length}];
      for (int i = 0; i < drawn.length; i++) drawn[i] = "${edition.pegs.map(({ letter }) => letter).join('')}".charAt(getRandomNumber(1, ${edition.pegs.length}) - 1);
      secret = new String(drawn);
      System.out.println(secret);`,
    'MastermindWorld.clearBalloons': `for (int i = 1; i <= ${length}; i++) removeBalloons(${length} + i, row);`,
    'MastermindWorld.clearAllBalloons': `for (int y = ${rows}; y >= 1; y--) for (int x = ${length + 1}; x <= ${2 * length}; x++) removeBalloons(x, y);`,
    'Judge.judgeRow': `${clear}
      int next = ${length + 1};
      for (int x = 0; x < ${length}; x++) if (${isExact}) { ${W}.addObject('o', next, row); next++; }`,
    'Judge.judgeCurrentRow': `int row = getY();
      if (row > 0) ${name('Judge.judgeRow')}(row);`,
    'Judge.judgeAllRows': `for (int row = ${rows}; row > 0; row--) {
        if (${W}.getObjectChar(0, row) == 'x') continue;
        ${name('Judge.judgeRow')}(row);
      }`,
    'NiceJudge.judgeRow': `${clear}
      int exact = 0;
      for (int x = 0; x < ${length}; x++) if (${isExact}) exact++;
      int shared = getNumberOfYellowBalloons(row);
      for (int i = 0; i < shared; i++) ${W}.addObject(i < exact ? 'o' : 'y', ${length + 1} + i, row);`,
    'FriendJudge.judgeRow': `${clear}
      int left = getNumberOfYellowBalloons(row);
      for (int x = 0; x < ${length}; x++) if (${isExact}) { ${W}.addObject('o', x + ${length + 1}, row); left--; }
      for (int x = ${2 * length}; left > 0; x--) if (${W}.getObjectChar(x, row) == 'x') { ${W}.addObject('y', x, row); left--; }`,
    'NaughtyGuy.cheat': `int x = getX();
      int y = getY();
      setLocation(3, 0);
      ${W}.addObject(${W}.secret.charAt(x), x, y);`,
    'NaughtyGuy.superCheat': `for (int x = 0; x < ${length}; x++) ${W}.addObject(${W}.secret.charAt(x), x, getY());
      setLocation(3, 0);`,
    'MastermindWorld.calculateRowScore': `int oranges = 0;
      int yellows = 0;
      for (int x = ${length + 1}; x <= ${2 * length}; x++) {
        if (getObjectChar(x, row) == 'o') oranges++;
        if (getObjectChar(x, row) == 'y') yellows++;
      }
      return oranges * ${score.exact} + yellows * ${score.misplaced};`,
    'MastermindWorld.calculateMaxScore': `int best = 0;
      for (int row = ${rows}; row >= 1; row--) {
        int points = ${name('MastermindWorld.calculateRowScore')}(row);
        if (points > best) best = points;
      }
      return best;`,
    'MastermindWorld.showScore': `int points = ${best};
      String comment = ${JSON.stringify(score.comments[0].text)};
      ${comments.join('\n')}
      showMessage(${message});`,
    'MastermindWorld.saveGame': `try (PrintWriter file = new PrintWriter("save.txt")) {
        file.println(secret);
        for (int y = 0; y <= ${rows}; y++) for (int x = 0; x <= ${2 * length}; x++) {
          char letter = getObjectChar(x, y);
          if (letter == 'b') letter = 'x';
          file.printf("%c %d %d%n", letter, x, y);
        }
      }`,
    'MastermindWorld.loadGame': `removeAllNonBlockObjects();
      try (Scanner file = new Scanner(new File("save.txt"))) {
        secret = file.nextLine();
        while (file.hasNextLine()) {
          String[] parts = file.nextLine().split(" ");
          addObject(parts[0].charAt(0), Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
        }
      }`,
    'MastermindWorld.updateHighscores': `int points = ${best};
      String line = "";
      try (Scanner file = new Scanner(new File("highscore.txt"))) {
        for (int place = 0; place < ${highscores}; place++) {
          int old = file.nextInt();
          line += Math.max(old, points) + " ";
          points = Math.min(old, points);
        }
      }
      try (PrintWriter file = new PrintWriter("highscore.txt")) { file.print(line.trim()); }`,
  };
}

/** The starter of this mastermind.json with each marked method written, and the file itself. */
export function solved(file, bodies = bodiesFor(assignmentOf(file))) {
  const edition = assignmentOf(file);
  const files = new Map(javaStarter(edition));
  for (const { id, owner, name } of edition.methods.filter(({ isMarked }) => isMarked)) {
    const todo = new RegExp(`((?:void|int|boolean|char|String) ${name}\\(.*\\s+)(return .*; )?// TODO.*`);
    const source = files.get(`${owner}.java`);
    if (!todo.test(source)) throw new Error(`The starter has no ${owner}.${name} to write.`);
    files.set(
      `${owner}.java`,
      source.replace(todo, (_, head) => head + bodies[id]),
    );
  }
  return files.set('mastermind.json', JSON.stringify(file));
}

/** The same, with the first `from` in one method's body changed to `to`. */
export function solvedBut(file, ...changes) {
  const bodies = bodiesFor(assignmentOf(file));
  for (const [id, from, to] of changes) {
    if (!bodies[id].includes(from)) throw new Error(`${id} has no ${from}`);
    bodies[id] = bodies[id].replace(from, to);
  }
  return solved(file, bodies);
}
