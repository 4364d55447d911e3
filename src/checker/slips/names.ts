/** A name that Java does not know here, or knows already. */
import { nearWord, slipsBetween } from '../../formats/nearWord';
import { t } from '../../l10n';
import { allAround, allIn, holds, type Site, type TreeNode } from './site';
import { anyValueOf, insert, mend, remove, replace, UNKNOWN_NAME, type Slip } from './slip';

/** Java's own, which may be nowhere else in the student's code. */
const COMMON_CLASSES = ['String', 'System', 'Math', 'Integer', 'Character', 'Scanner', 'Random', 'Exception'];

/** The name that javac cannot find. Of `system.out`, which it takes for a package's class, that is the first. */
function unknownAt({ node, error }: Site): TreeNode | undefined {
  return error.code.includes('doesnt.exist') && node?.children[0]?.kind === 'IDENTIFIER' ? node.children[0] : node;
}

const plainNameAt = (site: Site): TreeNode | undefined => [unknownAt(site)].find((node) => node?.kind === 'IDENTIFIER');

const isCalled = (node: TreeNode): boolean =>
  node.parent?.kind === 'METHOD_INVOCATION' && node.parent.children[0] === node;

const usesOf = (name: string, scope: TreeNode | undefined): TreeNode[] =>
  allIn(scope).filter((node) => node.kind === 'IDENTIFIER' && node.name === name && !isCalled(node));

const variablesIn = (scope: TreeNode | undefined): TreeNode[] => allIn(scope).filter(({ kind }) => kind === 'VARIABLE');

export const missingNew: Slip = {
  id: 'missingNew',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const node = plainNameAt(site);
    if (!node || !isCalled(node) || !/^\p{Lu}/u.test(node.name)) return [];
    return [mend(t('To make an object, write new in front of {0}.', node.name), insert(node.from, 'new '))];
  },
};

export const missingImport: Slip = {
  id: 'missingImport',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const node = plainNameAt(site);
    const top = site.nodes.find(({ kind }) => kind === 'PACKAGE')?.to ?? 0;
    return site.meaning.packages.flatMap((home) => {
      const line = `import ${home}.${node?.name};`;
      return node
        ? mend(t('{0} has to be imported. At the top of the file, write: {1}', node.name, line), insert(top, line))
        : [];
    });
  },
};

export const undeclared: Slip = {
  id: 'undeclared',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const node = plainNameAt(site);
    const [target, value] = node?.parent?.kind === 'ASSIGNMENT' ? node.parent.children : [];
    if (!node || target !== node || !value?.type || site.meaning.staticIn.length > 0) return [];
    const startsLoop =
      site.statement?.parent?.kind === 'FOR_LOOP' && site.statement.parent.children[0] === site.statement;
    const wasDeclared = variablesIn(site.member).some(({ name, from }) => name === node.name && from < node.from);
    // Nobody makes a variable that is never read.
    const isRead = usesOf(node.name, site.member).some(({ from }) => from > node.from);
    if (!isRead || (!startsLoop && (wasDeclared || likeliestNames(site, node).length > 0))) return [];
    const sentence = t('{0} is not declared here. A new variable needs its type in front of its name.', node.name);
    return [mend(sentence, insert(node.from, `${value.type} `))];
  },
};

export const outOfScope: Slip = {
  id: 'outOfScope',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const node = plainNameAt(site);
    if (!node) return [];
    const declared = variablesIn(site.member).findLast(({ name, from }) => name === node.name && from < node.from);
    const ended = allAround(declared).findLast((around) => !holds(around, node.from));
    if (!declared || !ended || ended.children.at(-1)?.kind === 'EMPTY_STATEMENT') return [];
    const outside = `${node.name}$outside`;
    const uses = usesOf(node.name, site.member).filter(
      ({ from }) => from >= node.from && holds(site.lineAround(node.from), from),
    );
    const sentence = t(
      '{0} exists only inside the loop or block where line {1} declares it. Here you need a variable that is declared outside it.',
      node.name,
      site.lineNumberAt(declared.from),
    );
    const statement = allAround(ended).find(({ parent }) => parent?.kind === 'BLOCK') ?? ended;
    const declaration = insert(statement.from, `${declared.type} ${outside} = ${anyValueOf(declared.type)}; `);
    return [mend(sentence, declaration, ...uses.map((use) => replace(use, outside)))];
  },
};

export const missingClassName: Slip = {
  id: 'missingClassName',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const node = plainNameAt(site);
    if (!node) return [];
    const homes = /^print(ln|f)?$/.test(node.name) ? ['System.out'] : [];
    return [...site.meaning.staticIn, ...homes].map((home) =>
      mend(
        t('{0} belongs to another class, so write {1}.', node.name, `${home}.${node.name}`),
        insert(node.from, `${home}.`),
      ),
    );
  },
};

function likeliestNames(site: Site, node: TreeNode): string[] {
  const { members, classes } = site.meaning;
  const isPlain = node.kind === 'IDENTIFIER';
  const inScope = variablesIn(site.member).filter(
    ({ parent, to }) => parent && holds(parent, node.from) && to <= node.from,
  );
  const imported = site.nodes.filter(({ parent }) => parent?.kind === 'IMPORT');
  const types = [...classes, ...COMMON_CLASSES, ...imported.map(({ name }) => name)];
  const mayBeClass = node.parent?.kind !== 'ASSIGNMENT';
  const known = isPlain
    ? [...members, ...inScope.map(({ name }) => name), ...(mayBeClass ? types : [])]
    : [...members, 'length'];
  // The name of a variable that is out of reach is spelt as it was meant.
  if (isPlain && !isCalled(node) && variablesIn(site.nodes[0]).some(({ name }) => name === node.name)) return [];
  const isNear = (name: string): boolean =>
    name.toLowerCase() === node.name.toLowerCase() ||
    (Math.max(name.length, node.name.length) > 3 && !!nearWord(node.name, [name]));
  const near = [...new Set(known)].filter((name) => name !== node.name && isNear(name));
  const fewest = Math.min(...near.map((name) => slipsBetween(node.name, name)));
  return near.filter((name) => slipsBetween(node.name, name) === fewest);
}

export const misspeltName: Slip = {
  id: 'misspeltName',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const node = unknownAt(site);
    if (!node?.name) return [];
    const written = { from: node.to - node.name.length, to: node.to };
    return likeliestNames(site, node).map((meant) =>
      mend(t('Java does not know {0}. Did you mean {1}?', node.name, meant), replace(written, meant)),
    );
  },
};

export const unknownVariable: Slip = {
  id: 'unknownVariable',
  explains: [UNKNOWN_NAME],
  mends(site) {
    const node = plainNameAt(site);
    const body = site.member?.children.at(-1);
    const isOutOfScope = variablesIn(site.member).some(({ name, from }) => name === node?.name && from < node.from);
    if (!node || isCalled(node) || isOutOfScope || body?.kind !== 'BLOCK') return [];
    const sentence = t('No variable {0} is declared here. Check its spelling, and where you declare it.', node.name);
    return ['int', 'String', 'char', 'boolean'].map((type) =>
      mend(sentence, insert(body.from + 1, `${type} ${node.name} = ${anyValueOf(type)};`)),
    );
  },
};

const DECLARED_ALREADY = /already\.defined$/;

export const declaredTwice: Slip = {
  id: 'declaredTwice',
  explains: [DECLARED_ALREADY],
  mends({ node, position }) {
    // An inner loop that took over the outer loop's variable would compile too, and then count wrongly.
    if (node?.kind !== 'VARIABLE' || node.parent?.kind !== 'BLOCK') return [];
    const sentence = t(
      '{0} exists already. To change it, leave out its type. A second variable needs another name.',
      node.name,
    );
    return [mend(sentence, remove({ from: node.from, to: position }))];
  },
};

export const nameTaken: Slip = {
  id: 'nameTaken',
  explains: [DECLARED_ALREADY],
  mends({ node, position }) {
    if (node?.kind !== 'VARIABLE') return [];
    const ends = [
      position + node.name.length,
      ...usesOf(node.name, node.parent).flatMap(({ to }) => (to > position ? to : [])),
    ];
    return [
      mend(
        t('{0} exists already, so this variable needs another name.', node.name),
        ...ends.map((at) => insert(at, '$2')),
      ),
    ];
  },
};
