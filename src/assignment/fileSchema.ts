/** The one definition of mastermind.json. It validates a file, and the editor's JSON schema is made from it. */
import * as v from 'valibot';
import { t } from '../l10n';
import type { Dialogue, HandMarkedItem, LateRule, Part, ScoreRule } from './assignment';
import { BOARD_LETTERS, HANDOUT_CLASSES, HANDOUTS, NOTHING_LETTER } from './handouts';
import type { LabId } from './markers';
import { DECLARATION, NEW_METHOD_CLASSES, type Value } from './newMethods';

export const FILE_VERSION = 1;

interface AnyMethodEntry {
  readonly part?: Part;
  readonly points?: number;
  readonly bonus?: boolean;
  readonly hints?: readonly string[];
}

export interface MethodEntry extends AnyMethodEntry {
  readonly name?: string;
}

export interface NewMethodEntry extends AnyMethodEntry {
  readonly class: string;
  readonly declaration: string;
  readonly task: string;
  readonly values?: Readonly<Record<string, readonly Value[]>>;
}

interface AnyFile {
  readonly title?: string;
  readonly length?: number;
  readonly classes?: Readonly<Record<string, string | undefined>>;
  readonly methods?: Readonly<Record<string, MethodEntry | false | undefined>>;
  readonly byHand?: readonly (Pick<HandMarkedItem, 'name'> & Partial<HandMarkedItem>)[];
  readonly hints?: boolean;
  readonly late?: LateRule;
  readonly demoRequired?: boolean;
}

export interface GreenfootFile extends AnyFile {
  readonly lab: 'greenfoot';
  readonly rows?: number;
  readonly pegs?: readonly { readonly name: string; readonly letter: string; readonly picture?: string }[];
  readonly score?: Partial<ScoreRule>;
  readonly highscores?: number;
  readonly solution?: string;
  readonly newMethods?: readonly NewMethodEntry[];
}

export interface ConsoleFile extends AnyFile {
  readonly lab: 'console';
  readonly pegs?: readonly string[];
  readonly repeats?: boolean;
  readonly dialogue?: Partial<Dialogue>;
}

export type AssignmentFile = GreenfootFile | ConsoleFile;

type Schema<T> = v.GenericSchema<T>;

const RESERVED_LETTERS = [...Object.values(BOARD_LETTERS), NOTHING_LETTER].sort();

// Each message says what the value has to be. A description is the editor's hover.
const described = <T>(schema: Schema<T>, description: string): Schema<T> => v.pipe(schema, v.description(description));

const optional = <T>(schema: Schema<T>, description: string): v.OptionalSchema<Schema<T>, undefined> =>
  v.optional(described(schema, description));

function wholeNumber(least: number, most: number): Schema<number> {
  const message = t('a whole number from {0} to {1}', least, most);
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

function anyNumber(most: number): Schema<number> {
  const message = t('a number from {0} to {1}', 0, most);
  return v.pipe(v.number(message), v.minValue(0, message), v.maxValue(most, message));
}

const textLike = (pattern: RegExp, message: string): Schema<string> =>
  v.pipe(v.string(message), v.regex(pattern, message));

function listOf<T>(item: Schema<T>, least: number, most: number): Schema<T[]> {
  const message = t('a list of {0} to {1} entries', least, most);
  return v.pipe(v.array(item, message), v.minLength(least, message), v.maxLength(most, message));
}

const truth = (): Schema<boolean> => v.boolean(t('true or false'));
const oneLine = (): Schema<string> => textLike(/^[^\r\n]{0,200}$/, t('one line of text, of up to 200 characters'));
const javaName = (): Schema<string> =>
  textLike(/^[A-Za-z][A-Za-z0-9_]{0,59}$/, t('a Java name: a letter, then letters, digits or _'));
const pattern = (): Schema<string> => textLike(/^[\s\S]{1,500}$/, t('a regular expression of up to 500 characters'));

const group = <Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> =>
  v.strictObject(entries, t('a group of keys in { }'));

const keyedBy = <T>(keys: readonly string[], schema: Schema<T>): Schema<Record<string, T | undefined>> =>
  group(Object.fromEntries(keys.map((key) => [key, v.optional(schema)])));

const sentences = (): Schema<string> =>
  textLike(/^(?=.*\S)[^\r\n]{1,1000}$/, t('one line of text, of up to 1000 characters'));
const part = (): Schema<Part> => v.picklist([1, 2], t('1 or 2'));
const points = (): v.OptionalSchema<Schema<number>, undefined> =>
  optional(anyNumber(10_000), t('What it is worth. Without this it is worth 1.'));

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its type is the keys below
const anyMethodKeys = () => ({
  part: optional(part(), t('The part to which it belongs.')),
  points: points(),
  bonus: optional(truth(), t('A bonus adds to the points, but not to what they are out of.')),
  hints: optional(listOf(sentences(), 0, 3), t('What the side bar offers, one at a time, in place of our hints.')),
});

const methodEntry = (): Schema<MethodEntry | false> =>
  v.union(
    [
      group({ name: optional(javaName(), t('What the method is called in this edition.')), ...anyMethodKeys() }),
      v.literal(false),
    ],
    t('false, or a group of keys in { }'),
  );

const argumentValue = (): Schema<Value> =>
  v.union([v.number(), v.boolean(), oneLine()], t('a number, true, false or one line of text'));

const newMethodEntry = (): Schema<NewMethodEntry> =>
  group({
    class: described(
      v.picklist(NEW_METHOD_CLASSES, t('one of {0}', NEW_METHOD_CLASSES.join(', '))),
      t('The class that gets it, by its standard name.'),
    ),
    declaration: described(
      textLike(
        DECLARATION,
        t(
          'a declaration such as "public static int countPegs(char peg, int row)". It returns void, int, boolean, char or String, and takes up to three values of those types',
        ),
      ),
      t('The method’s first line in Java. Parameters named row, x, y, position or peg are tried with those.'),
    ),
    task: described(sentences(), t('What the task sheet says that it does. Put `code` between backticks.')),
    values: optional(
      v.record(v.string(), listOf(argumentValue(), 1, 30), t('a group of keys in { }')),
      t('The values that a parameter is tried with, as in { "limit": [0, 1, 5] }.'),
    ),
    ...anyMethodKeys(),
  });

const handMarkedItem = (): Schema<NonNullable<AnyFile['byHand']>[number]> =>
  group({
    name: described(
      textLike(/^(?=.*\S)[^\r\n]{1,100}$/, t('one line of text, of up to 100 characters')),
      t('What the task sheet and the Marks table call it.'),
    ),
    part: optional(part(), t('The part to which it belongs.')),
    points: points(),
  });

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its type is the keys below
const sharedKeys = <Lab extends LabId>(lab: Lab) => ({
  $schema: v.optional(v.string(t('text in quotes'))),
  version: described(v.literal(FILE_VERSION, String(FILE_VERSION)), t('The version of this file’s format.')),
  lab: described(
    v.literal(lab),
    t('The standard lab that your edition starts from. Whatever you leave out stays as in that lab.'),
  ),
  title: optional(oneLine(), t('The heading of the task sheet.')),
  classes: optional(keyedBy(HANDOUT_CLASSES[lab], javaName()), t('New names for the standard classes.')),
  methods: optional(
    keyedBy(
      HANDOUTS[lab].methods.map(({ id }) => id),
      methodEntry(),
    ),
    t('Changes to the standard methods. false takes one out of the marks and the task sheet.'),
  ),
  byHand: optional(
    listOf(handMarkedItem(), 0, 20),
    t('What a person marks, such as style or tests. A student has no mark until each is filled in.'),
  ),
  hints: optional(truth(), t('false turns off all hints in the side bar.')),
  late: optional(
    group({
      percentPerMinute: described(
        anyNumber(100),
        t(
          'What each minute costs, in percent of the full marks of the part that is being marked, or of both parts if they are marked together.',
        ),
      ),
      mostPercent: optional(anyNumber(100), t('The most that lateness costs, in percent of those same full marks.')),
      zeroAfterMinutes: optional(anyNumber(1_000_000), t('Work that is later than this gets 0.')),
    }),
    t('What late work loses. Without this nothing is deducted.'),
  ),
  demoRequired: optional(truth(), t('Whether a mark is held back until its demo is ticked.')),
});

const greenfootFile = (): Schema<GreenfootFile> =>
  group({
    ...sharedKeys('greenfoot'),
    length: optional(wholeNumber(3, 6), t('How many pegs a code has.')),
    rows: optional(wholeNumber(4, 12), t('How many rows there are to play in.')),
    pegs: optional(
      listOf(
        group({
          name: described(javaName(), t('The peg’s class.')),
          letter: described(
            textLike(
              new RegExp(`^(?![${RESERVED_LETTERS.join('')}])[A-Za-z0-9]$`),
              t('one letter or digit, and none of {0}, which the board uses', RESERVED_LETTERS.join(' ')),
            ),
            t('What stands for the peg in the secret and in save.txt.'),
          ),
          picture: optional(
            textLike(
              /^([\w-][\w -]*\/)*[\w-][\w -]*\.(png|PNG|jpe?g|JPE?G|gif|GIF)$/,
              t('a PNG, JPEG or GIF file with a plain name, such as kiwi.png'),
            ),
            t('A picture beside this file. Without one, the peg gets our animal or colour of its name, or a disc.'),
          ),
        }),
        2,
        10,
      ),
      t('The kinds of peg.'),
    ),
    score: optional(
      group({
        exact: optional(wholeNumber(0, 100), t('What an orange balloon scores.')),
        misplaced: optional(wholeNumber(0, 100), t('What a yellow balloon scores.')),
        message: optional(oneLine(), t('What the score sign says. {score} and {comment} are filled in.')),
        comments: optional(
          listOf(
            group({
              from: described(wholeNumber(0, 600), t('The lowest score that gets this comment.')),
              text: described(oneLine(), t('The comment.')),
            }),
            1,
            20,
          ),
          t('The comments on a score, the lowest first.'),
        ),
      }),
      t('How a row is scored.'),
    ),
    highscores: optional(wholeNumber(1, 10), t('How many places highscore.txt has.')),
    solution: optional(
      textLike(/^[^./\\:*?"<>|][^/\\:*?"<>|]{0,99}$/, t('the name of a folder beside this file')),
      t('The folder beside this file that holds your solved starter. Without this it is "solution".'),
    ),
    newMethods: optional(
      listOf(newMethodEntry(), 0, 100),
      t('Methods of your own. What your solution does is what is right.'),
    ),
  });

const consoleFile = (): Schema<ConsoleFile> =>
  group({
    ...sharedKeys('console'),
    length: optional(wholeNumber(2, 6), t('How many pegs a code has.')),
    pegs: optional(
      listOf(textLike(/^\S{1,20}$/, t('a word or a sign in quotes, without spaces')), 2, 10),
      t('The kinds of peg, as the player types them.'),
    ),
    repeats: optional(truth(), t('Whether the secret may use a peg twice.')),
    dialogue: optional(
      group({
        opening: optional(
          listOf(oneLine(), 0, 20),
          t('The lines to type before the first guess. {secret} stands for a secret that a first player types.'),
        ),
        separator: optional(
          textLike(/^([^\r\n]{0,5}|\n)$/, t('up to 5 characters, or "\\n"')),
          t('What stands between a guess’s pegs. "\\n" puts each on its own line.'),
        ),
        repeatsInGuess: optional(truth(), t('Whether a guess may use a peg twice.')),
        verdict: optional(
          pattern(),
          t(
            'A regular expression for what the program prints after a guess. It has the group exact, perhaps with misplaced or total. Or it has only the group marks. Its last match counts. {try} stands for the guess’s number.',
          ),
        ),
        marks: optional(
          textLike(/^\S{2}$/, t('two signs, such as "BW"')),
          t('The signs for exact and for misplaced, in the verdict’s group marks.'),
        ),
        win: optional(pattern(), t('A regular expression for the closing words of a game that is won.')),
      }),
      t('How to play the program. Without this, its output is read by the words black and white.'),
    ),
  });

/** A function, because its sentences are in the language of the moment. */
export const schemaOf = (lab: LabId): Schema<AssignmentFile> => (lab === 'greenfoot' ? greenfootFile() : consoleFile());
