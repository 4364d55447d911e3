// Correct solutions, as the bodies that a student would write into the starters.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const W = 'MastermindWorld';
const ORANGES = `int oranges = 0;
  for (int x = 0; x < 3; x++) if (${W}.getObjectChar(x, row) == ${W}.secret.charAt(x)) oranges++;`;

export const BODIES = {
  greenfoot: {
    [`${W}.initialize`]: `for (int x = 0; x < 7; x++) addObject(BLOCK, x, 0);
      for (int y = 1; y < 8; y++) addObject(BLOCK, 3, y);
      for (int x = 0; x < 4; x++) addObject("jnfc".charAt(x), x, 0);`,
    [`${W}.generateSecret`]: `secret = "";
      for (int i = 0; i < 3; i++) secret += "wdpe".charAt(getRandomNumber(0, 3));
      System.out.println("The secret is " + secret);`,
    [`${W}.clearBalloons`]: `for (int x = 4; x < 7; x++) removeBalloons(x, row);`,
    [`${W}.clearAllBalloons`]: `for (int row = 1; row <= 7; row++) clearBalloons(row);`,
    [`${W}.calculateRowScore`]: `int score = 0;
      for (int x = 4; x < 7; x++) score += getObjectChar(x, row) == 'o' ? 3 : getObjectChar(x, row) == 'y' ? 1 : 0;
      return score;`,
    [`${W}.calculateMaxScore`]: `int best = 0;
      for (int row = 1; row <= 7; row++) best = Math.max(best, calculateRowScore(row));
      return best;`,
    [`${W}.showScore`]: `int score = calculateMaxScore();
      showMessage("You scored " + score + "! " + (score <= 3 ? "Get good!" : score <= 6 ? "Good!" : "Excellent!"));`,
    [`${W}.saveGame`]: `PrintWriter out = new PrintWriter("save.txt");
      out.println(secret);
      for (int x = 0; x < 7; x++) for (int y = 0; y < 8; y++) {
        char letter = getObjectChar(x, y);
        out.println((letter == BLOCK ? NOTHING : letter) + " " + x + " " + y);
      }
      out.close();`,
    [`${W}.loadGame`]: `Scanner in = new Scanner(new File("save.txt"));
      removeAllNonBlockObjects();
      secret = in.next();
      while (in.hasNext()) addObject(in.next().charAt(0), in.nextInt(), in.nextInt());
      in.close();`,
    [`${W}.updateHighscores`]: `Scanner in = new Scanner(new File("highscore.txt"));
      int[] all = {in.nextInt(), in.nextInt(), in.nextInt(), calculateMaxScore()};
      in.close();
      java.util.Arrays.sort(all);
      PrintWriter out = new PrintWriter("highscore.txt");
      out.print(all[3] + " " + all[2] + " " + all[1]);
      out.close();`,
    'Judge.judgeRow': `${W}.clearBalloons(row);
      ${ORANGES}
      for (int i = 0; i < oranges; i++) ${W}.addObject('o', 4 + i, row);`,
    'Judge.judgeCurrentRow': `judgeRow(getY());`,
    'Judge.judgeAllRows': `for (int row = 1; row <= 7; row++) judgeRow(row);`,
    'NiceJudge.judgeRow': `super.judgeRow(row);
      ${ORANGES}
      int yellows = getNumberOfYellowBalloons(row) - oranges;
      for (int i = 0; i < yellows; i++) ${W}.addObject('y', 4 + oranges + i, row);`,
    'FriendJudge.judgeRow': `${W}.clearBalloons(row);
      ${ORANGES}
      int yellows = getNumberOfYellowBalloons(row) - oranges;
      for (int x = 0; x < 3; x++) {
        if (${W}.getObjectChar(x, row) == ${W}.secret.charAt(x)) ${W}.addObject('o', 4 + x, row);
        else if (yellows-- > 0) ${W}.addObject('y', 4 + x, row);
      }`,
    'NaughtyGuy.cheat': `${W}.addObject(${W}.secret.charAt(getX()), getX(), getY());
      setLocation(3, 0);`,
    'NaughtyGuy.superCheat': `int y = getY();
      for (int x = 0; x < 3; x++) { setLocation(x, y); cheat(); }`,
  },
  console: {
    'RowOfColors.colorCount': `int count = 0;
      for (int i = 0; i < LENGTH; i++) if (row[i].equals(color)) count++;
      return count;`,
    'RowOfColors.numCodeBlack': `int count = 0;
      for (int i = 0; i < LENGTH; i++) if (row[i].equals(other.row[i])) count++;
      return count;`,
    'RowOfColors.numCodeWhite': `int common = 0;
      for (String color : COLORS) common += Math.min(colorCount(color), other.colorCount(color));
      return common - numCodeBlack(other);`,
    'Game.main': `Scanner in = new Scanner(System.in);
      RowOfColors secret = new RowOfColors();
      RowOfColors guess = new RowOfColors();
      int tries = 0;
      do {
        for (int i = 0; i < 4; i++) {
          System.out.print("Enter color for position " + (i + 1) + ": ");
          guess.setColor(i, in.nextLine());
        }
        tries++;
        System.out.println("\\n\\tNumber of Code White: " + secret.numCodeWhite(guess));
        System.out.println("\\tNumber of Code Black: " + secret.numCodeBlack(guess) + "\\n");
      } while (secret.numCodeBlack(guess) < 4);
      System.out.println("Congratulations!  You've guessed the code in " + tries + " tries.");`,
  },
};

export const javaFilesIn = (folder, decode = String) =>
  new Map(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.java') && !name.startsWith('.'))
      .map((name) => [name.replaceAll('\\', '/'), decode(readFileSync(join(folder, name)))]),
  );

export const starter = (lab) => javaFilesIn(join('test/fixtures/labs/starter-v1', lab));

/** A change is `[method, from, to]`: the first `from` at or after that method's name becomes `to`. */
export function solution(lab, ...changes) {
  const files = starter(lab);
  const change = (method, from, to) => {
    const [owner, name] = method.split('.');
    const source = files.get(`${owner}.java`);
    const at = source.search(new RegExp(`(void|int) ${name}\\(`));
    const changed = source.slice(0, at) + source.slice(at).replace(from, () => to);
    if (at < 0 || changed === source) throw new Error(`${method} has no ${from}`);
    files.set(`${owner}.java`, changed);
  };
  for (const [method, body] of Object.entries(BODIES[lab])) change(method, /(return 0; )?\/\/ TODO.*/, body);
  for (const mutation of changes) change(...mutation);
  return files;
}

/** Its first method passes, and its second waits until the watchdog gives up, for five seconds. */
export const stalling = () =>
  solution('console', ['RowOfColors.numCodeBlack', 'for', 'java.util.concurrent.locks.LockSupport.park(); for']);

export function writeFiles(folder, files) {
  for (const [name, text] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}
