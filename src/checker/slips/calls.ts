/** A call that does not fit its method. */
import { t } from '../../l10n';
import { allAround, type Site, type TreeNode } from './site';
import { anyValueOf, CALL_DOES_NOT_FIT, insert, mend, replace, UNKNOWN_NAME, type Mend, type Slip } from './slip';
import type { Parameter } from './trial';

interface Call {
  readonly name: string;
  readonly given: readonly TreeNode[];
  /** Each argument's text. */
  readonly written: readonly string[];
  withArguments(sentence: string, texts: readonly string[]): Mend;
}

function callAt(site: Site): Call | undefined {
  // If only one method comes into question, javac points at the argument.
  const places = site.error.code.endsWith('prob.found.req') ? allAround(site.node).slice(1, 2) : allAround(site.node);
  const call = places.find(({ kind }) => kind === 'METHOD_INVOCATION' || kind === 'NEW_CLASS');
  const [called, ...given] = call?.children ?? [];
  if (!call || !called) return undefined;
  return {
    name: called.name,
    given,
    written: given.map((argument) => site.textOf(argument)),
    withArguments: (sentence, texts) =>
      mend(sentence, replace({ from: called.to, to: call.to }, `(${texts.join(', ')})`)),
  };
}

const headingOf = ({ name }: Call, parameters: readonly Parameter[]): string =>
  `${name}(${parameters.map((parameter) => `${parameter.type} ${parameter.name}`.trim()).join(', ')})`;

/** A slip that is mended by making the arguments fit one of the methods of that name. */
const callSlip = (id: string, mends: (call: Call, parameters: readonly Parameter[]) => Mend[]): Slip => ({
  id,
  explains: [CALL_DOES_NOT_FIT, /prob\.found\.req/],
  mends(site) {
    const call = callAt(site);
    if (!call) return [];
    // Its length counts most, and then how many of the arguments have a parameter of their type.
    const gap = (parameters: readonly Parameter[]): number =>
      Math.abs(parameters.length - call.given.length) * (call.given.length + 1) +
      call.given.filter((argument) => !parameters.some(({ type }) => type === argument.type)).length;
    const smallest = Math.min(...site.meaning.signatures.map(gap));
    const nearest = site.meaning.signatures.filter((parameters) => gap(parameters) === smallest);
    // Of two such methods, nothing says which is meant.
    return nearest[0] && nearest.length === 1 ? mends(call, nearest[0]) : [];
  },
});

export const commaForPlus: Slip = {
  id: 'commaForPlus',
  explains: [CALL_DOES_NOT_FIT],
  mends(site) {
    const call = callAt(site);
    if (!call || call.given.length < 2 || !call.given.some(({ kind }) => kind === 'STRING_LITERAL' || kind === 'PLUS'))
      return [];
    if (!call.given.some(({ type }) => type === 'String')) return [];
    const sentence = t('{0} takes one text. Join its parts with +, and not with a comma.', call.name);
    return [call.withArguments(sentence, [call.written.join(' + ')])];
  },
};

export const argumentCount = callSlip('argumentCount', (call, parameters) => {
  const lacking = parameters.length - call.given.length;
  const heading = headingOf(call, parameters);
  const places = [...Array(Math.min(parameters.length, call.given.length) + 1).keys()].reverse();
  if (lacking === 0) return [];
  return places.map((at) =>
    lacking > 0
      ? call.withArguments(
          t('This call has too few values in its brackets. It has to fit {0}.', heading),
          call.written.toSpliced(at, 0, ...parameters.slice(at, at + lacking).map(({ type }) => anyValueOf(type))),
        )
      : call.withArguments(
          t('This call has too many values in its brackets. It has to fit {0}.', heading),
          call.written.toSpliced(at, -lacking),
        ),
  );
});

export const argumentOrder = callSlip('argumentOrder', (call, parameters) => {
  const left = [...call.given];
  const sorted = parameters.flatMap(({ type }) => {
    const at = left.findIndex((argument) => argument.type === type);
    return at < 0 ? [] : left.splice(at, 1);
  });
  if (left.length > 0 || sorted.length !== parameters.length) return [];
  const sentence = t(
    'The values of this call are in the wrong order. They have to fit {0}.',
    headingOf(call, parameters),
  );
  return [
    call.withArguments(
      sentence,
      sorted.map((argument) => call.written[call.given.indexOf(argument)] ?? ''),
    ),
  ];
});

export const argumentType = callSlip('argumentType', (call, parameters) =>
  parameters.flatMap(({ type }, at) => {
    const found = call.given[at]?.type;
    if (parameters.length !== call.given.length || !found || found === type) return [];
    const heading = headingOf(call, parameters);
    const sentence = t(
      'Value {0} of this call has the type {1}, but {2} needs {3} there.',
      at + 1,
      found,
      heading,
      type,
    );
    return call.withArguments(sentence, call.written.with(at, anyValueOf(type)));
  }),
);

export const missingCallBrackets: Slip = {
  id: 'missingCallBrackets',
  explains: ['syntax', UNKNOWN_NAME],
  mends(site) {
    const end = site.node?.to ?? site.tokens.find(({ text, from }) => text === ';' && from > site.position)?.from;
    const name = site.nearby.find(({ to }) => to === end);
    const mayBeMethod = site.node ? site.meaning.signatures.length > 0 : site.error.code.includes('not.stmt');
    if (!name || !mayBeMethod) return [];
    return [mend(t('{0} is a method here, so it needs round brackets after it.', name.text), insert(name.to, '()'))];
  },
};

export const needsObject: Slip = {
  id: 'needsObject',
  explains: [/non-static\.cant\.be\.ref/],
  mends(site) {
    const { node } = site;
    const owner = (node?.children[0] ?? allAround(node).find(({ kind }) => kind === 'CLASS'))?.name;
    if (!node || !owner) return [];
    const sentence = t('{0} is not static, so it needs an object of the class {1} in front of it.', node.name, owner);
    return [mend(sentence, replace(node, `((${owner}) null).${node.name}`))];
  },
};
