/** Quotes and brackets that are missing or mistyped. */
import { t } from '../../l10n';
import type { Token } from '../javaText';
import { endsValue, isValue, surplusOf, type Site } from './site';
import { insert, mend, remove, replace, wrap, type Mend, type Slip } from './slip';

const LOOK_ALIKES: Readonly<Record<string, string>> = {
  ...{ '“': '"', '”': '"', '‘': "'", '’': "'", '。': '.', '【': '[', '】': ']', '《': '<', '》': '>' },
  ...{ '–': '-', '−': '-', '×': '*', '≤': '<=', '≥': '>=', '≠': '!=' },
};

const plainFor = (sign: string): string => LOOK_ALIKES[sign] ?? sign.normalize('NFKC');

export const oddCharacter: Slip = {
  id: 'oddCharacter',
  explains: ['syntax'],
  mends(site) {
    const sign = site.text[site.position] ?? '';
    if (plainFor(sign) === sign) return [];
    const { to } = site.lineAround(site.position);
    const rest = { from: site.position, to };
    const sentence = sign.trim()
      ? t('Java does not know the sign {0} here. Type {1} with an English keyboard.', sign, plainFor(sign))
      : t('This is not an ordinary space. Delete it, and type a space with an English keyboard.');
    return [mend(sentence, replace(rest, site.textOf(rest).replace(/[^ -~]/g, plainFor)))];
  },
};

export const textInSingleQuotes: Slip = {
  id: 'textInSingleQuotes',
  explains: ['syntax'],
  mends(site) {
    const rest = { from: site.position, to: site.lineAround(site.position).to };
    const written = site.textOf(rest);
    if (!written.startsWith("'") || written.split("'").length % 2 === 0) return [];
    const doubled = written.replace(/'((?:\\.|[^'])*)'/g, (all, inside: string) =>
      /^\\?.$/.test(inside) ? all : `"${inside}"`,
    );
    const sentence = t('A String takes double quotes, as in "abc". Single quotes hold exactly one letter.');
    return doubled === written ? [] : [mend(sentence, replace(rest, doubled))];
  },
};

/** With a quote missing, nothing tells code from text. So this goes by the line's characters. */
export const missingQuote: Slip = {
  id: 'missingQuote',
  explains: ['syntax'],
  mends(site) {
    const line = site.lineAround(site.position);
    const written = site.textOf(line).replace(/\\./g, '__');
    const insertions = (sentence: string, quote: string, places: RegExp[]): Mend[] =>
      places
        .flatMap((place) => [...written.matchAll(place)].reverse())
        .map(({ index }) => mend(sentence, insert(line.from + index, quote)));
    if (written.split('"').length % 2 === 0) {
      const closing = /(?<="[^"]*[^")])(?= \+ |\)+[;. ])|(?<="[^"]*)(?=;\s*$)/g;
      const opening = /(?<=(\(|[+=,?:] ))(?=[^"()]+")/g;
      return insertions(t('A double quote is missing on this line. A text needs one at each end.'), '"', [
        closing,
        opening,
      ]);
    }
    if (!site.error.code.includes('char.lit')) return [];
    const sentence = t("A single quote is missing on this line. A letter needs one at each end, as in 'b'.");
    return insertions(sentence, "'", [/(?<=\W'\w)(?!')|(?<=[^'\w])(?=\w')/g]);
  },
};

export const unpairedBracket: Slip = {
  id: 'unpairedBracket',
  explains: ['syntax'],
  mends(site) {
    const surpluses = [
      surplusOf(site.tokens, '(', ')'),
      surplusOf(site.tokens, '[', ']'),
      surplusOf(site.tokens, '{', '}'),
    ];
    const isOfWrongKind = surpluses.reduce((sum, surplus) => sum + surplus) === 0;
    return isOfWrongKind ? [] : [...pairings(site, '(', ')'), ...pairings(site, '[', ']')];
  },
};

/** A word that is followed by no sign, or by the bracket that closes it. */
const mayOpenAfter = (site: Site, word: Token): boolean =>
  /^(if|while|for)$/.test(word.text) || (isValue(word) && /^[\p{L}\p{N}"')]/u.test(site.beside(word, 1)?.text ?? ''));

/** A bracket too few and one too many look alike, so the sentence leaves open which it is. */
function pairings(site: Site, opening: string, closing: string): Mend[] {
  const surplus = surplusOf(site.tokens, opening, closing);
  if (surplus === 0 || surplus !== surplusOf(site.nearby, opening, closing)) return [];
  const [more, fewer] = surplus > 0 ? [opening, closing] : [closing, opening];
  const sentence = t('The brackets here do not pair up: there are more {0} than {1}.', more, fewer);
  const missing = fewer.repeat(Math.abs(surplus));
  const nearest = (fits: (token: Token) => boolean, most: number): Token[] =>
    site.nearestFirst(site.nearby.filter(fits)).slice(0, most);
  const places =
    surplus > 0
      ? nearest(({ text }) => text === ';' || text === '{', 1).map(({ from }) => from)
      : nearest((token) => mayOpenAfter(site, token), 2).map(({ to }) => to);
  return [
    mend(sentence, insert(site.position, missing)),
    ...places.map((at) => mend(sentence, insert(at, missing))),
    ...nearest(({ text }) => text === more, 2).map((token) => mend(sentence, remove(token))),
    ...nearest(({ text }) => text === ',' || text === '.', 2).map(({ from }) => mend(sentence, insert(from, missing))),
  ];
}

export const conditionWithoutBrackets: Slip = {
  id: 'conditionWithoutBrackets',
  explains: ['syntax'],
  mends(site) {
    const keyword = site.nearby.findLast(({ text, from }) => /^(if|while)$/.test(text) && from <= site.position);
    if (!keyword || surplusOf(site.nearby, '(', ')') !== 0) return [];
    const mayEndIt = (token: Token): boolean =>
      token.from > keyword.from && endsValue(token) && /^[\p{L}{;]/u.test(site.beside(token, 1)?.text ?? '');
    const last = site.nearby.find(mayEndIt);
    const sentence = t('The whole condition after {0} goes inside one pair of round brackets.', keyword.text);
    return last ? [mend(sentence, ...wrap('(', { from: keyword.to, to: last.to }, ')'))] : [];
  },
};

export const commasInFor: Slip = {
  id: 'commasInFor',
  explains: ['syntax'],
  mends: (site) =>
    site.nearby.flatMap((keyword) => {
      const opening = keyword.text === 'for' ? site.beside(keyword, 1) : undefined;
      const closing = opening && site.partnerOf(opening);
      if (!opening || !closing) return [];
      const inside = site.tokensWithin({ from: opening.to, to: closing.from });
      const commas = inside.filter(({ text }, at) => text === ',' && surplusOf(inside.slice(0, at), '(', ')') === 0);
      const sentence = t('The three parts of a for loop have semicolons between them, not commas.');
      return commas.length > 0 ? mend(sentence, ...commas.map((comma) => replace(comma, ';'))) : [];
    }),
};
