/** A value that is used as if it had another type. */
import { t } from '../../l10n';
import { allIn, type Site, type TreeNode } from './site';
import { CALL_DOES_NOT_FIT, mend, replace, UNKNOWN_NAME, wrap, WRONG_TYPE, type Mend, type Slip } from './slip';

interface Selection {
  /** What stands before the dot. */
  readonly target: TreeNode;
  readonly name: string;
  /** With the brackets, if it is called. */
  readonly whole: TreeNode;
  readonly given: readonly TreeNode[];
}

function selectionAt({ node }: Site): Selection | undefined {
  const [target] = node?.kind === 'MEMBER_SELECT' ? node.children : [];
  if (!node || !target) return undefined;
  const call = node.parent?.kind === 'METHOD_INVOCATION' && node.parent.children[0] === node ? node.parent : undefined;
  return { target, name: node.name, whole: call ?? node, given: call?.children.slice(1) ?? [] };
}

const isArray = ({ type }: TreeNode): boolean => type.endsWith('[]');

export const wrongLength: Slip = {
  id: 'wrongLength',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const found = selectionAt(site);
    if (!found || !/^(length|size)$/.test(found.name)) return [];
    const { target, whole } = found;
    const right = `${site.textOf(target)}.${isArray(target) ? 'length' : target.type === 'String' ? 'length()' : 'size()'}`;
    const sentence = isArray(target)
      ? t('An array’s length has no round brackets. Write {0}.', right)
      : t('For the length of this {0}, write {1}, with the round brackets.', target.type, right);
    return [mend(sentence, replace(whole, right))];
  },
};

export const indexOnText: Slip = {
  id: 'indexOnText',
  explains: [/array\.req\.but\.found/],
  mends(site) {
    const [target, index] = site.node?.kind === 'ARRAY_ACCESS' ? site.node.children : [];
    if (!site.node || !target || !index) return [];
    const right = `${site.textOf(target)}.${target.type === 'String' ? 'charAt' : 'get'}(${site.textOf(index)})`;
    return [
      mend(
        t('Square brackets are only for arrays. For this {0}, write {1}.', target.type, right),
        replace(site.node, right),
      ),
    ];
  },
};

export const methodForIndex: Slip = {
  id: 'methodForIndex',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const found = selectionAt(site);
    const [index] = found?.given ?? [];
    if (!found || !index || !isArray(found.target) || !/^(charAt|get)$/.test(found.name)) return [];
    const right = `${site.textOf(found.target)}[${site.textOf(index)}]`;
    return [mend(t('This is an array, so it takes square brackets. Write {0}.', right), replace(found.whole, right))];
  },
};

const isOneLetterText = (site: Site, node: TreeNode): boolean =>
  node.kind === 'STRING_LITERAL' && /^"\\?."$/.test(site.textOf(node));

const requoted = (site: Site, literal: TreeNode, quote: string): string =>
  quote + site.textOf(literal).slice(1, -1) + quote;

export const equalsOnPrimitive: Slip = {
  id: 'equalsOnPrimitive',
  explains: [/cant\.deref/],
  mends(site) {
    const found = selectionAt(site);
    const [other] = found?.given ?? [];
    if (found?.name !== 'equals' || !other) return [];
    const { target, whole } = found;
    const isNegated = whole.parent?.kind === 'LOGICAL_COMPLEMENT';
    const value = isOneLetterText(site, other) ? requoted(site, other, "'") : site.textOf(other);
    const right = `${site.textOf(target)} ${isNegated ? '!=' : '=='} ${value}`;
    const sentence = t('A value of type {0} has no methods, so it has no equals. Write {1}.', target.type, right);
    return [mend(sentence, replace(isNegated ? whole.parent : whole, right))];
  },
};

export const assignsInTest: Slip = {
  id: 'assignsInTest',
  explains: [WRONG_TYPE],
  mends: (site) =>
    allIn(site.statement).flatMap(({ kind, parent, children: [left, right] }) => {
      const mayBeTest = !/^(EXPRESSION_STATEMENT|METHOD_INVOCATION)$/.test(parent?.kind ?? '');
      if (kind !== 'ASSIGNMENT' || !mayBeTest || !left || !right) return [];
      const between = { from: left.to, to: right.from };
      // Two Strings would compile with == too, and then compare wrongly.
      return left.type === 'String'
        ? mend(
            t('To compare two Strings, use equals. A single = stores a value.'),
            replace({ from: left.to, to: right.to }, `.equals(${site.textOf(right)})`),
          )
        : mend(t('To compare two values, write ==. A single = stores a value.'), replace(between, ' == '));
    }),
};

/** One of the literals at a time, and then all of them. */
function withOtherQuotes(site: Site, literals: readonly TreeNode[], quote: string, sentence: string): Mend[] {
  const edits = site.nearestFirst(literals).map((literal) => replace(literal, requoted(site, literal, quote)));
  return [...edits.slice(0, 3).map((edit) => [edit]), ...(edits.length > 1 ? [edits] : [])].map((some) =>
    mend(sentence, ...some),
  );
}

export const textForLetter: Slip = {
  id: 'textForLetter',
  explains: [WRONG_TYPE, CALL_DOES_NOT_FIT],
  mends(site) {
    // A char compiles where a number is needed too, but '5' is 53.
    if (!/\b(char|Character)\b/.test(site.error.message)) return [];
    return withOtherQuotes(
      site,
      allIn(site.statement).filter((node) => isOneLetterText(site, node) && !node.parent?.kind.startsWith('UNARY')),
      "'",
      t('One letter is a char and takes single quotes, as in \'b\'. "b" is a String.'),
    );
  },
};

export const letterForText: Slip = {
  id: 'letterForText',
  explains: [WRONG_TYPE, CALL_DOES_NOT_FIT],
  mends: (site) =>
    withOtherQuotes(
      site,
      // Two Strings would compile with ==, and then compare wrongly.
      allIn(site.statement).filter(({ kind, parent }) => kind === 'CHAR_LITERAL' && !parent?.kind.endsWith('EQUAL_TO')),
      '"',
      t('A String takes double quotes, as in "abc". Single quotes hold exactly one letter.'),
    ),
};

export const fractionForInt: Slip = {
  id: 'fractionForInt',
  explains: [/prob\.found\.req/],
  mends(site) {
    const value = site.node?.type === 'double' ? site.node : undefined;
    const sentence = t(
      'This is a double, where an int is needed. To drop its fraction, write (int) (…) around all of it.',
    );
    return value ? [mend(sentence, ...wrap('(int) (', value, ')'))] : [];
  },
};
