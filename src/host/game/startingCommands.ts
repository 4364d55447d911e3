/** Commands that begin or share a game. */
import { env } from 'vscode';
import { parseSecret, randomCode, type Code } from '../../core/code';
import { ANIMALS, CLASSIC, hasBalloons, isEdition, LIMITS, parseRules, type Rules } from '../../core/rules';
import { times } from '../../core/values';
import { gameCodeOf, parseGameCode, type SharedGame } from '../../formats/gameCode';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { rulesTitle } from '../../wording/names';
import { describeProblem, quote } from '../../wording/problems';
import type { Board } from '../board/boardPanel';
import { askCode, objectArgument, readCode, uriArgument } from '../commands/arguments';
import { askText, pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import type { Command, Commands } from '../commands/run';
import type { Editions } from '../files/editions';
import { orRefuse, Refusal } from '../refusal';
import { defaultRules } from '../settings';

export function startingCommands(
  session: Session,
  board: Board,
  editions: Editions,
  records: { learnOfChallenge(shared: SharedGame): Promise<void> },
): Commands<'newGame' | 'newGameWith' | 'openBoard' | 'copyGameCode'> {
  function begin(rules: Rules, secret?: Code, isChallenge = false): undefined {
    if (isChallenge) requireBuiltIn(rules);
    if (isChallenge) session.challenges.startNew(rules, secret ?? randomCode(rules, Math.random));
    else session.start(rules, secret);
    board.show();
    if (isChallenge)
      board.note(
        t(
          'You get no help, and cannot take a row back. To race friends, send them the code from More… → Copy Game Code.',
        ),
      );
  }

  async function beginShared(code: unknown, asChallenge = false): Promise<void> {
    const shared = sharedGameOf(code);
    const { rules, secret, isChallenge = asChallenge } = shared;
    if (isChallenge) await records.learnOfChallenge(shared);
    if (isChallenge) session.challenges.join(shared);
    else session.start(rules, secret, 'shared');
    board.show();
  }

  const newGame: Command = async (given) => {
    const {
      rules: named,
      secret,
      code,
      assignment,
      challenge = false,
      ...rest
    } = objectArgument(given, '{ "rules": "animals", "secret": "pwd" }');
    const [misspelt] = Object.keys(rest);
    if (misspelt)
      throw new Refusal(
        t('{0} is not an option of New Game; use rules, secret, code, challenge or assignment.', quote(misspelt)),
      );
    if (typeof challenge !== 'boolean')
      throw new Refusal(t('“challenge” must be true or false, not {0}.', quote(challenge)));
    if (code !== undefined) await beginShared(code, challenge);
    else {
      if (assignment !== undefined) editions.follow(uriArgument(assignment));
      const wanted = named ?? (assignment === undefined ? undefined : 'edition');
      const edition =
        wanted === 'edition' || (wanted === undefined && !challenge) ? await editions.current() : undefined;
      const rules = wanted === undefined ? rulesFor(secret, edition) : orRefuse(parseRules(wanted, edition));
      begin(rules, secret === undefined ? undefined : readCode(secret, rules, parseSecret), challenge);
    }
  };

  return {
    newGame,

    async newGameWith(given, lock) {
      if (given !== undefined) return newGame(given, lock);
      const way = await pick<Rules | 'custom' | 'challenge' | 'secret' | 'code'>(lock, t('Start a new game with…'), [
        ...editionChoice(editions.lastRead),
        ...rulesChoices(),
        {
          value: 'challenge',
          label: t('A challenge…'),
          detail: t('No help and no second chances, alone or as a race'),
        },
        {
          value: 'secret',
          label: t('A chosen secret…'),
          detail: t('To demonstrate, or to set a puzzle for someone else'),
        },
        { value: 'code', label: t('A game code…'), detail: t('The same game as everyone who has the code') },
      ]);
      if (way === 'code') {
        const check = (text: string): string | undefined => (parseGameCode(text) ? undefined : mistyped(text));
        await beginShared(
          await askText(lock, {
            prompt: t('Game code'),
            placeholder: t('A code, or a pasted result with a code in it'),
            check,
          }),
        );
      } else if (way === 'challenge') {
        begin(await askRules(lock, await pick(lock, t('Which rules?'), rulesChoices(), CLASSIC)), undefined, true);
      } else if (way === 'secret') {
        const rules = await askRules(
          lock,
          await pick(lock, t('Which rules?'), [...editionChoice(editions.lastRead), ...rulesChoices()]),
        );
        begin(rules, readCode(await askCode(lock, rules, t('The secret:'), { isSecret: true }), rules, parseSecret));
      } else begin(await askRules(lock, way));
      return undefined;
    },

    openBoard() {
      board.show();
      if (board.coach.state.tab === 'judge') board.coach.close();
    },

    async copyGameCode() {
      requireBuiltIn(session.game.rules);
      session.begin();
      const code = gameCodeOf(session.game, session.gameNotes);
      if (!code) throw new Refusal(t('The daily game has no code. Others find the same secret under Daily Game.'));
      // A browser may refuse the clipboard; the code is shown either way.
      const copied = await env.clipboard.writeText(code).then(
        () => true,
        () => false,
      );
      board.say(
        copied
          ? t('Game code {0} is copied. Others enter it under New Game With…', code)
          : t('The game code is {0}.', code),
      );
      return { code };
    },
  };
}

/** A lesson link that gives only an animal secret works whatever the reader's default rules are. */
function rulesFor(secret: unknown, edition: Rules | undefined): Rules {
  const fits = (rules: Rules): boolean => typeof secret === 'string' && parseSecret(rules, secret).ok;
  if (edition && (fits(edition) || !fits(ANIMALS))) return edition;
  if (fits(ANIMALS)) return ANIMALS;
  const rules = defaultRules();
  if (rules.ok) return rules.value;
  throw new Refusal(t('In the Mastermind settings: {0}', describeProblem(rules.problem)));
}

function requireBuiltIn(rules: Rules): void {
  if (isEdition(rules))
    throw new Refusal(t('An edition has no game codes and no challenges, since others may not have its file.'));
}

const editionChoice = (rules: Rules | undefined): { value: Rules; label: string; detail: string }[] =>
  rules && isEdition(rules) ? [{ value: rules, label: t('This edition'), detail: rulesTitle(rules) }] : [];

const mistyped = (code: unknown): string => t('{0} is not a game code; check it for a typing mistake.', quote(code));

function sharedGameOf(code: unknown): SharedGame {
  const shared = typeof code === 'string' ? parseGameCode(code) : undefined;
  if (!shared) throw new Refusal(mistyped(code));
  return shared;
}

const rulesChoices = (): { value: Rules | 'custom'; label: string; detail: string }[] => [
  { value: ANIMALS, label: t('Animals'), detail: t('3 pegs, 4 animals, 7 rows, scored by balloons') },
  { value: CLASSIC, label: t('Classic'), detail: t('4 pegs, 6 colours, played until solved') },
  { value: 'custom', label: t('Custom…'), detail: t('Choose the pegs, colours, rows and repeats') },
];

async function askRules(lock: CommandLock, choice: Rules | 'custom'): Promise<Rules> {
  if (choice !== 'custom') return choice;
  const preferred = defaultRules();
  const likely = preferred.ok && !hasBalloons(preferred.value) ? preferred.value : CLASSIC;
  const count = (limit: 'pegs' | 'colors', question: string): Promise<number> => {
    const [min, max] = LIMITS[limit];
    const choices = times(max - min + 1, (index) => ({ value: min + index, label: String(min + index) }));
    return pick(lock, question, choices, likely[limit]);
  };
  const pegs = await count('pegs', t('How many pegs?'));
  const colors = await count('colors', t('How many colours?'));
  const reasonAgainst = (more: object): string | undefined => {
    const rules = parseRules({ pegs, colors, ...more });
    return rules.ok ? undefined : describeProblem(rules.problem);
  };
  const rowsIn = (text: string): unknown =>
    /^\s*\d+\s*$/.test(text.normalize('NFKC')) ? Number(text.normalize('NFKC')) : text;
  const check = (text: string): string | undefined => reasonAgainst({ rows: rowsIn(text) });
  const rows = rowsIn(await askText(lock, { prompt: t('How many rows?'), value: String(likely.rows), check }));
  const repeats =
    colors < pegs ||
    (await pick(
      lock,
      t('{0}: may the secret repeat a colour?', rulesTitle({ ...CLASSIC, pegs, colors })),
      [
        { value: true, label: t('Repeats allowed') },
        { value: false, label: t('No repeats') },
      ],
      likely.repeats,
    ));
  return orRefuse(parseRules({ pegs, colors, rows, repeats }));
}
