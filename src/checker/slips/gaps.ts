/** Two values with nothing between them. A semicolon, a comma and an operator may each fill the gap. */
import { t } from '../../l10n';
import type { Token } from '../javaText';
import { endsValue, isValue, type Site } from './site';
import { insert, mend, type Mend, type Slip } from './slip';

interface Gap {
  readonly left: Token;
  readonly right: Token;
  /** Whether the next line is not indented further, as it would be if it carried this one on. */
  readonly endsStatement: boolean;
}

const isText = ({ text }: Token): boolean => text.startsWith('"');

/** Where a value ends and no sign follows, the nearest to the error first. */
function gapsAt(site: Site): Gap[] {
  // A word that was typed twice leaves a gap that nothing should fill.
  if (
    site.nearby.some(
      (token) => isValue(token) && token.text === site.beside(token, -1)?.text && !site.startsLine(token),
    )
  )
    return [];
  const gaps = site.nearby.flatMap((left) => {
    const right = site.beside(left, 1);
    const mayEnd = endsValue(left) || /^(return|break|continue|[-+}])$/.test(left.text);
    if (!right || !mayEnd || !/^([\p{L}\p{N}_$"'(}]|$)/u.test(right.text)) return [];
    const endsStatement = site.startsLine(right) && site.indentAt(right.from) <= site.indentAt(left.from);
    const isJoined = left.to === right.from && right.text === '(' && !isText(left);
    return isJoined ? [] : { left, right, endsStatement, from: left.to, to: right.from };
  });
  return site.nearestFirst(gaps).slice(0, 2);
}

const gapsBetweenValues = (site: Site): Gap[] =>
  gapsAt(site).filter(({ left, right }) => endsValue(left) && (isValue(right) || /^(\(|new)$/.test(right.text)));

const semicolonIn = ({ left }: Gap): Mend => ({
  ...mend(t('A semicolon is missing here.'), insert(left.to, ';')),
  shownAt: left.to,
});

export const semicolonAtLineEnd: Slip = {
  id: 'semicolon',
  explains: ['syntax'],
  mends: (site) =>
    gapsAt(site)
      .filter(({ endsStatement }) => endsStatement)
      .map(semicolonIn),
};

export const semicolonInLine: Slip = {
  id: 'semicolon',
  explains: ['syntax'],
  mends: (site) =>
    gapsAt(site)
      .filter(({ endsStatement }) => !endsStatement)
      .map(semicolonIn),
};

const signIn = ({ left, right }: Pick<Gap, 'left' | 'right'>, sign: string): Mend =>
  mend(t('A {0} is missing between {1} and {2}.', sign, left.text, right.text), insert(left.to, ` ${sign}`));

export const missingOperator: Slip = {
  id: 'missingOperator',
  explains: ['syntax'],
  mends(site) {
    const gaps = gapsBetweenValues(site);
    // Whoever leaves out the + before a value often leaves out the one after it too.
    const besideTexts = site.nearby.flatMap((left) => {
      const right = site.beside(left, 1);
      return right && ((isText(left) && isValue(right)) || (endsValue(left) && isText(right))) ? left.to : [];
    });
    const joining = t('A + is missing. It joins a text to what stands next to it.');
    return gaps.flatMap(({ left, right }) =>
      isText(left) || isText(right)
        ? mend(joining, ...[...new Set([left.to, ...besideTexts])].map((at) => insert(at, ' +')))
        : // Between two numbers both compile, so that nothing is said.
          ['+', '*'].map((sign) => signIn({ left, right }, sign)),
    );
  },
};

export const missingComma: Slip = {
  id: 'missingComma',
  explains: ['syntax'],
  mends: (site) =>
    gapsBetweenValues(site).map(({ left, right }) =>
      mend(t('A comma is missing between {0} and {1}.', left.text, right.text), insert(left.to, ',')),
    ),
};

export const missingEquals: Slip = {
  id: 'missingEquals',
  explains: ['syntax'],
  mends: (site) =>
    gapsBetweenValues(site)
      .filter(({ left }) => /^[\p{L}\]]/u.test(left.text))
      .map(({ left, right }) =>
        // Nothing tells = from +=.
        mend(t('A sign such as = is missing between {0} and {1}.', left.text, right.text), insert(left.to, ' =')),
      ),
};
