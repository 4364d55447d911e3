/** Keywords and operators that are written as Java does not have them. */
import { t } from '../../l10n';
import { haveSameLetters, nearWord } from '../../formats/nearWord';
import { isKeyword, KEYWORDS, type Token } from '../javaText';
import type { Site } from './site';
import { insert, mend, remove, replace, WRONG_TYPE, type Slip } from './slip';

const isWord = (token: Token | undefined): token is Token => /^[\p{L}_$]/u.test(token?.text ?? '');

function keywordFor(word: string): string | undefined {
  if (/^(else?if|elif)$/i.test(word)) return 'else if';
  // Every short name is one letter away from some keyword.
  const isLikely = (keyword: string): boolean =>
    word.length > 3 || keyword === word.toLowerCase() || haveSameLetters(keyword, word);
  return nearWord(word, KEYWORDS.filter(isLikely));
}

export const misspeltKeyword: Slip = {
  id: 'misspeltKeyword',
  explains: ['syntax', /cant\.resolve\.location$|cant\.resolve$|already\.defined$|invalid\.meth\.decl/],
  mends: (site) =>
    site.nearestFirst(site.nearby.filter(isWord)).flatMap((word) => {
      const meant = isKeyword(word.text) ? undefined : keywordFor(word.text);
      // As a value, such a word is likelier to be a misspelt variable.
      const isValue = /^(true|false|null|this)$/.test(meant ?? '') && word.text.toLowerCase() !== meant;
      if (!meant || isValue) return [];
      const all = site.nearby.filter(({ text }) => text === word.text).map((same) => replace(same, meant));
      const sentence =
        word.text.toLowerCase() === meant
          ? t('Write {0} in small letters. Java does not know {1}.', meant, word.text)
          : t('Java does not know {0}. Did you mean {1}?', word.text, meant);
      return { ...mend(sentence, ...all), shownAt: word.from };
    }),
};

const SIGNS: Readonly<Record<string, string>> = {
  ...{ '=<': '<=', '=>': '>=', '=!': '!=', '<>': '!=', '===': '==', '!==': '!=' },
  ...{ '< =': '<=', '> =': '>=', '= =': '==', '! =': '!=', '+ =': '+=', '- =': '-=' },
  ...{ and: '&&', or: '||' },
};

export const wrongSign: Slip = {
  id: 'wrongSign',
  explains: ['syntax', WRONG_TYPE],
  mends: (site) =>
    Object.entries(SIGNS).flatMap(([wrong, right]) => {
      const spans = site.nearby
        .filter(({ text, from }) => wrong.startsWith(text) && site.text.startsWith(wrong, from))
        .filter((token) => !isWord(token) || token.text === wrong)
        .map(({ from }) => ({ from, to: from + wrong.length }));
      const sentence = t('Java writes this as {0}, and not as {1}.', right, wrong);
      return spans.length > 0 ? mend(sentence, ...spans.map((span) => replace(span, right))) : [];
    }),
};

export const elseWithCondition: Slip = {
  id: 'elseWithCondition',
  explains: ['syntax'],
  mends: (site) =>
    site.nearby
      .filter((token) => token.text === 'else' && site.beside(token, 1)?.text === '(')
      .map(({ to }) => mend(t('else takes no condition. To test one here, write else if.'), insert(to, ' if'))),
};

/** The type of each argument that is written like a parameter: `int x` or `String[] names`. */
function typesAfter(site: Site, opening: Token): { from: number; to: number }[] {
  const inside = site.tokensWithin({ from: opening.to, to: site.partnerOf(opening)?.from ?? opening.to });
  return inside.flatMap((type) => {
    const isArray = site.beside(type, 1)?.text === '[' && site.beside(type, 2)?.text === ']';
    const value = site.beside(type, isArray ? 3 : 1);
    const isType = /^(int|char|double|boolean|long|float|\p{Lu}\p{L}*\p{Ll}\p{L}*)$/u.test(type.text);
    const startsArgument = /^[(,]$/.test(site.beside(type, -1)?.text ?? '');
    return isType && startsArgument && value && /^[\p{L}\p{N}"']/u.test(value.text)
      ? { from: type.from, to: value.from }
      : [];
  });
}

export const typesInCall: Slip = {
  id: 'typesInCall',
  explains: ['syntax'],
  mends: (site) =>
    site.nearby.flatMap((name) => {
      const opening = site.beside(name, 1);
      const types = isWord(name) && !isKeyword(name.text) && opening?.text === '(' ? typesAfter(site, opening) : [];
      const sentence = t('A call takes only values. Leave out the types, which belong where the method is declared.');
      return types.length > 0 ? mend(sentence, ...types.map(remove)) : [];
    }),
};

export const comparesInStatement: Slip = {
  id: 'comparesInStatement',
  explains: ['syntax'],
  mends: ({ text, position }) =>
    [position, position + 1]
      .filter((at) => text.startsWith('==', at))
      .map((at) =>
        mend(t('To store a value, write a single =. Two of them compare.'), remove({ from: at, to: at + 1 })),
      ),
};
