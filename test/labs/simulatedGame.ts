// A console game without a JVM, so that many programs and editions can be played quickly.
import { parseAssignment } from '../../src/assignment';
import { checkGame } from '../../src/checker/console/gameCheck';
import { seededBy } from '../../src/core/chance';
import { marksFor, tally } from '../../src/core/judges';

export function edition(keys = {}) {
  const parsed = parseAssignment(JSON.stringify({ version: 1, lab: 'console', ...keys }));
  if (!parsed.ok) throw new Error(JSON.stringify(parsed));
  return parsed.value;
}

export function rightCounts(secret, guess) {
  const { exact, misplaced } = tally(marksFor('nice', secret, guess));
  return { black: exact, white: misplaced };
}

export const labelled = ({ black, white }) => `White: ${white}\nBlack: ${black}`;

export function drawn({ length, pegs, repeats }, random) {
  const pool = [...pegs.keys()];
  return Array.from({ length }, () => {
    const at = Math.floor(random() * pool.length);
    return repeats ? pool[at] : pool.splice(at, 1)[0];
  });
}

/** Checks a game in the given words. Unless it `judgesWin`, it gives no verdict on the winning guess. */
export function checkSimulated(assignment, style = {}) {
  const { length, pegs } = assignment;
  const {
    salt = '',
    draw = (random) => drawn(assignment, random),
    count = rightCounts,
    verdict = labelled,
    closing = (tries) => `Done in ${tries} tries.`,
    opening = [],
    prompt = (tries, place) => `Round ${tries}, peg ${place}?\n`,
    limit = Infinity,
    lines = length,
    separator = ' ',
    wins = ({ black }) => black === length,
    judgesWin = false,
    isSeeded = true,
    /** Makes the secret of the one that a first player types. Without this, none is asked for. */
    ofTyped,
    /** What follows a game: 'asks' whether to play again, or 'restarts' at once. */
    after,
  } = style;
  const unseeded = seededBy(salt);

  function play(secret, screen) {
    const history = [];
    for (let tries = 1; tries <= limit; tries++) {
      const typed = Array.from({ length: lines }, (_, place) => screen.ask(prompt(tries, place + 1)));
      const names = typed.join(separator).split(separator);
      if (names.some((name) => !pegs.includes(name)) || (lines === 1 && names.length !== length))
        return 'That is no guess.';
      const guess = secret.map((_, place) => Math.max(0, pegs.indexOf(names[place])));
      if (assignment.dialogue?.repeatsInGuess === false && new Set(guess).size < length) throw new Error('repeat');
      const isWon = wins(rightCounts(secret, guess));
      history.push({ ...count(secret, guess), names, tries });
      if (judgesWin || !isWon) screen.printed += `${verdict(history.at(-1), history)}\n`;
      if (isWon) return closing(tries);
    }
    return 'You lose.';
  }

  const run = async ({ nextLine, seed }) => {
    const random = isSeeded ? seededBy(`${salt} ${seed}`) : unseeded;
    const screen = {
      printed: '',
      ask(question) {
        const line = nextLine(screen.printed + question);
        screen.printed = '';
        if (line === undefined) throw 'stopped';
        return line.trim();
      },
    };
    const end = (value) => ({ printed: screen.printed + value });
    try {
      for (const [question, accepted] of opening) if (!accepted.test(screen.ask(question))) return end('Bye');
      for (;;) {
        const typed = ofTyped && Array.from({ length: lines }, () => screen.ask('Secret? ')).join(separator);
        const given = typed?.split(separator).map((name) => pegs.indexOf(name));
        if (given?.includes(-1) || (given && given.length !== length)) return end('That is no secret.');
        if (given && !assignment.repeats && new Set(given).size < length) throw new Error('repeat');
        const lastWords = play(given ? ofTyped(given, random) : draw(random, seed), screen);
        if (!after) return end(lastWords);
        screen.printed += `${lastWords}\n`;
        if (after === 'asks' && screen.ask('Again? ') !== 'y') return end('Thank you.');
      }
    } catch (thrown) {
      if (thrown !== 'stopped') throw thrown;
      return { printed: '', trouble: { kind: 'input', printed: '' } };
    }
  };
  return checkGame(assignment, { isReplaced: () => false, play: run });
}
