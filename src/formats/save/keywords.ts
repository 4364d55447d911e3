/** The words of the row form, and what to make of a misspelt one. */
import { JUDGES } from '../../core/judges';
import { isNumber, spanOf, type Line, type Token } from '../lines';
import { nearWord } from '../nearWord';
import { FIGURE_ALPHABET } from './alphabet';
import { rawText } from './fields';
import type { SaveProblem } from './parseResult';

export const GAVE_UP = 'gave-up';
export const SETTINGS = ['rules', 'pegs', 'colors', 'rows', 'repeats'] as const;
const KEYWORDS = ['row', 'secret', ...SETTINGS, GAVE_UP];
const HEADER_WORDS = ['mastermind', 'format'];

export const keyword = (line: Line): string => line.tokens[0]?.text.replace('colours', 'colors') ?? '';

/** With a slip in its words, only the number tells the header from a title. */
export function isHeader({ tokens }: Line): boolean {
  const isNear = (word: string, at: number): boolean => nearWord(tokens[at]?.text ?? '', [word]) !== undefined;
  return (
    HEADER_WORDS.every((word, at) => tokens[at]?.text === word) || (isNumber(tokens[2]) && HEADER_WORDS.every(isNear))
  );
}

/** The words, as opposed to letters and numbers, that can follow these on a line. */
export function wordsAfter(words: readonly string[]): readonly string[] {
  const [first] = words;
  if (first === undefined) return KEYWORDS;
  if (first === 'row') return words.length === 4 ? JUDGES : [];
  if (words.length > 1) return [];
  return first === 'rules' ? ['classic', 'custom', 'animals', 'edition'] : first === 'repeats' ? ['yes', 'no'] : [];
}

/** Whether this would be the row form if it had its first line. */
export function lacksHeader(lines: readonly Line[]): boolean {
  const words: string[] = [];
  for (const line of lines) {
    const word = keyword(respell(line, []));
    if (!KEYWORDS.includes(word) && !FIGURE_ALPHABET.has(word)) return false;
    words.push(word);
  }
  return words.includes('secret') && (words.includes('row') || words.includes('rules'));
}

/** The line as it was meant, so that a misspelt word is one problem and causes no others. */
export function respell(line: Line, problems: SaveProblem[]): Line {
  const mend = (typed: readonly Token[], first: Token, meant: string): Token => {
    const span = spanOf(first, typed.at(-1));
    problems.push({ code: 'misspelt', given: rawText(typed), meant, span });
    return { ...span, text: meant, raw: meant };
  };
  const [first, second, third] = line.tokens;
  if (first && second && !third && !isNumber(second) && nearWord(`${first.text}-${second.text}`, [GAVE_UP]))
    return { ...line, tokens: [mend(line.tokens, first, GAVE_UP)] };

  const inHeader = isHeader(line);
  const words: string[] = [];
  const tokens = line.tokens.map((token, at) => {
    const legal = inHeader ? HEADER_WORDS.slice(at, at + 1) : wordsAfter(words);
    const word = at === 0 ? keyword(line) : token.text;
    // "rowz" is a row if pegs follow its number, and the number of rows otherwise.
    const likely = legal.filter((other) => other !== (third ? 'rows' : 'row'));
    const meant = legal.includes(word) || word.length < 2 ? undefined : nearWord(word, likely);
    words.push(meant ?? word);
    return meant ? mend([token], token, meant) : token;
  });
  return { ...line, tokens };
}
