/** javac notices a missing brace far from where it belongs. Only the indentation says where that is. */
import { t } from '../../l10n';
import type { Token } from '../javaText';
import { surplusOf, type Site } from './site';
import { insert, mend, remove, wrap, type Mend, type Slip } from './slip';

const surplusIn = (tokens: readonly Token[]): number => surplusOf(tokens, '{', '}');

const lineStartsIn = (site: Site, tokens: readonly Token[]): Token[] =>
  tokens.filter((token) => site.startsLine(token));

export const missingOpeningBrace: Slip = {
  id: 'missingOpeningBrace',
  explains: ['syntax'],
  mends(site) {
    if (surplusIn(site.tokens) >= 0) return [];
    const starts = lineStartsIn(site, site.tokens);
    return starts.flatMap((closing, at) => {
      if (closing.text !== '}') return [];
      const indent = site.indentAt(closing.from);
      const head = starts.slice(0, at).findLast(({ from }) => site.indentAt(from) <= indent);
      const line = head && site.indentAt(head.from) === indent ? site.tokensWithin(site.lineAround(head.from)) : [];
      const last = line.at(-1);
      if (!last || !/^[)\p{L}]/u.test(last.text) || line.some(({ text }) => text === '{')) return [];
      const sentence = t('An opening brace { is missing at the end of line {0}.', site.lineNumberAt(last.from));
      return { ...mend(sentence, insert(last.to, ' {')), shownAt: last.from };
    });
  },
};

/** Where each if, else and loop that has no brace would take one. */
function bodiesWithoutBraces(site: Site, tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => {
    const next = site.beside(token, 1);
    const opening = /^(if|for|while|try|catch|switch)$/.test(token.text) && next?.text === '(' ? next : undefined;
    const last = opening ? site.partnerOf(opening) : /^(else|do|try)$/.test(token.text) ? token : undefined;
    return last && !/^(\{|;|if)$/.test(site.beside(last, 1)?.text ?? '') ? last : [];
  });
}

export const spareBrace: Slip = {
  id: 'spareBrace',
  explains: ['syntax'],
  mends(site) {
    const { method } = site.error;
    const tokens = method ? site.tokensWithin(method) : site.tokens;
    if (surplusIn(site.tokens) >= 0 || surplusIn(tokens) >= 0) return [];
    const sentence = method
      ? t('{0} has more closing braces than opening ones. Either a } is too many, or a { is missing.', method.name)
      : t('This file has more closing braces than opening ones. Either a } is too many, or a { is missing.');
    const closing = tokens.filter(({ text, from }) => text === '}' && from <= site.position).slice(-3);
    const edits = [
      ...closing.reverse().map(remove),
      ...bodiesWithoutBraces(site, tokens).map(({ to }) => insert(to, ' {')),
    ];
    return edits.map((edit) => ({ ...mend(sentence, edit), shownAt: method?.nameAt }));
  },
};

/** Before the first line that is no further in than the line of the innermost open brace. */
function whereIndentEnds(site: Site, tokens: readonly Token[]): number | undefined {
  const indents: number[] = [];
  for (const token of tokens) {
    const [open = -1, indent] = [indents.at(-1), site.indentAt(token.from)];
    if (site.startsLine(token) && (token.text === '}' ? indent < open : indent <= open)) return token.from;
    if (token.text === '{') indents.push(indent);
    if (token.text === '}') indents.pop();
  }
  return undefined;
}

export const missingClosingBrace: Slip = {
  id: 'missingClosingBrace',
  explains: ['syntax'],
  mends(site): Mend[] {
    const { method } = site.error;
    const surplus = surplusIn(site.tokens);
    if (surplus <= 0) return [];
    const braces = '}'.repeat(surplus);
    const tokens = site.tokensWithin(method ?? { from: 0, to: site.text.length });
    const end = tokens.at(-1)?.to;
    const lastReturn = tokens.findLast(({ text }) => text === 'return')?.from;
    if (method && surplusIn(tokens) !== surplus) return [];
    const sentence = method
      ? t('A closing brace is missing in {0}.', method.name)
      : t('A closing brace is missing, so the class never ends.');
    return [...new Set([whereIndentEnds(site, tokens), end, site.position, lastReturn])].flatMap((at) =>
      at === undefined ? [] : { ...mend(sentence, insert(at, braces)), shownAt: method?.nameAt },
    );
  },
};

export const elseAfterSeveralStatements: Slip = {
  id: 'elseAfterSeveralStatements',
  explains: ['syntax'],
  mends(site) {
    const lone = site.nearby.find(({ text, from }) => text === 'else' && from === site.position);
    const keyword = lone && site.tokens.slice(0, lone.index).findLast(({ text }) => text === 'if');
    const [head] = keyword ? bodiesWithoutBraces(site, [keyword]) : [];
    if (!head || !lone) return [];
    const sentence = t('Put braces around the statements between if and else. Without them, an if holds only one.');
    return [mend(sentence, ...wrap(' {', { from: head.to, to: lone.from }, '} '))];
  },
};
