/** The pieces of syntax that both forms of the save file use. */
import { parseSecret } from '../../core/code';
import { charOf, isNumber, spanOf, type Span, type Token } from '../lines';
import type { Alphabet } from './alphabet';
import { cellKey, type Draft } from './parseResult';

/** `w01`, as the handout prints it. */
export const isPrintedCell = (token: Token | undefined): boolean => /^\D\d\d$/.test(token?.text ?? '');

/** Reads `letter x y` and `letterxy` groups until the tokens end or stop making sense. */
export function readCells(draft: Draft, tokens: readonly Token[], alphabet: Alphabet): void {
  const add = (letter: Token, x: Token, y: Token): void => {
    const cell = { x: Number(x.text), y: Number(y.text) };
    draft.entries.push({ cell, letter, alphabet, span: spanOf(letter, y) });
    if (!draft.keys.has(letter.line)) draft.keys.set(letter.line, cellKey(cell));
  };
  for (let at = 0; ;) {
    const [letter, x, y] = tokens.slice(at, at + 3);
    if (!letter) return;
    if (isPrintedCell(letter) && !isNumber(letter)) {
      add(charOf(letter, 0), charOf(letter, 1), charOf(letter, 2));
      at += 1;
    } else if (x && y && isNumber(x) && isNumber(y)) {
      add(letter, x, y);
      at += 3;
    } else {
      reportBrokenCell(draft, letter, tokens.slice(at + 1), at > 0);
      return;
    }
  }
}

function reportBrokenCell(draft: Draft, first: Token, rest: readonly Token[], followsCell: boolean): void {
  const span = spanOf(first, rest.at(-1));
  const notANumber = rest.slice(0, 2).find((token) => !isNumber(token));
  const looksLikeCell =
    !(followsCell && isNumber(first)) && /^\D?\d*$/.test(first.text) && rest.every((token) => token.text.length <= 3);
  if (!looksLikeCell) draft.problems.push({ code: 'strayText', given: rawText([first, ...rest]), span });
  else if (rest.length < 2 || !notANumber) draft.problems.push({ code: 'halfLine', span });
  else draft.problems.push({ code: 'notANumber', given: notANumber.raw, span: spanOf(notANumber) });
}

export const rawText = (tokens: readonly Token[]): string => tokens.map((token) => token.raw).join(' ');

export function readSecret(draft: Draft, tokens: readonly Token[], span: Span): void {
  const secret = parseSecret(draft.rules, rawText(tokens));
  const earlier = draft.secret;
  draft.keys.set(span.line, 'secret');
  if (earlier) {
    const same = secret.ok && secret.value.join() === earlier.code?.join();
    const other = earlier.span;
    draft.problems.push(same ? { code: 'duplicate', other, span } : { code: 'saidTwice', what: 'secret', other, span });
    return;
  }
  draft.secret = { code: secret.ok ? secret.value : null, span };
  if (secret.ok) return;
  const { problem } = secret;
  draft.problems.push({
    code: 'badSecret',
    problem,
    span: (problem.code === 'unknownPeg' ? locate(tokens, problem.given) : undefined) ?? span,
  });
}

function locate(tokens: readonly Token[], text: string): Span | undefined {
  const token = tokens.find((candidate) => candidate.text.includes(text));
  if (!token) return undefined;
  const start = token.start + token.text.indexOf(text);
  return { line: token.line, start, end: start + text.length };
}
