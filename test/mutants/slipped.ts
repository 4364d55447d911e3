// Right solutions with slips that do not compile, and whether the advice about them is true.
import { edited, tokensOf } from '../../src/checker/javaText';
import { shuffled } from '../../src/checker/patterns';
import { seededBy } from '../../src/core/chance';
import { solved } from '../labs/editions';
import { projectOf } from '../labs/projects';
import { sharedChecker } from '../labs/sharedChecker';
import { PROGRAMS } from './programs';
import { SLIP_KINDS, type Change } from './slipKinds';

/** As an editor would indent it. The solutions as they are written stand for a student who does not. */
function tidied(body) {
  let depth = 2;
  const lines = body.split('\n').map((line) => {
    const text = line.trim();
    const indent = '    '.repeat(depth - Number(text.startsWith('}')));
    depth += text.split('{').length - text.split('}').length;
    return indent + text;
  });
  return lines.join('\n').trimStart();
}

const METHODS = ['greenfoot 1', 'greenfoot 2', 'console 1', 'console 2'].flatMap((program) => {
  const [file, bodies] = PROGRAMS[program];
  return Object.keys(bodies).flatMap((id) =>
    [...new Set([bodies[id], tidied(bodies[id])])].map((body) => ({ file, bodies, id, body })),
  );
});

export const TWO_SLIPS = 'two slips in one method';
export const KINDS = [...Object.keys(SLIP_KINDS), TWO_SLIPS];

function changesIn(body, kind): Change[][] {
  if (kind !== TWO_SLIPS) return SLIP_KINDS[kind](body).map((change) => [change]);
  const named = Object.entries(SLIP_KINDS).filter(([name]) => !name.startsWith('any'));
  const some = shuffled(named, seededBy(body)).flatMap(([, make]) => shuffled(make(body), seededBy(body)).slice(0, 1));
  const pairs = some.slice(1).map((change, at) => [some[at], change]);
  // A brace too many and one too few are one brace in another place, which is a program that means something else.
  const bracesIn = (text) => text.split('}').length - text.split('{').length;
  const added = ({ from, to, text }) => bracesIn(text) - bracesIn(body.slice(from, to));
  return pairs.filter(([a, b]) => (a.to < b.from || b.to < a.from) && added(a) * added(b) >= 0);
}

/** Every place for this kind of slip, in a seeded order. */
export const slipsOf = (kind) =>
  shuffled(
    METHODS.flatMap((method) => changesIn(method.body, kind).map((changes) => ({ ...method, changes }))),
    seededBy(kind),
  );

/** Advice is true if it names a slip that was put in, in that method, or if its edits give the solution back. */
export async function verdictOn({ file, bodies, id, body, changes }) {
  const slipped = edited(body, changes);
  const right = solved(file, { ...bodies, [id]: body });
  const files = solved(file, { ...bodies, [id]: slipped });
  const [name, text] = [...files].find(([path, source]) => source !== right.get(path));
  const start = solved(file, { ...bodies, [id]: '§' })
    .get(name)
    .indexOf('§');
  const lineAt = (position) => text.slice(0, position).split('\n').length - 1;
  // From the method's heading to its closing brace.
  const [first, last] = [lineAt(start) - 1, lineAt(start + slipped.length) + 1];

  const { errors } = await sharedChecker().build(await projectOf(files), 'plain');
  const restores = ({ edits }) => tokensOf(edited(text, edits)).join(' ') === tokensOf(right.get(name)).join(' ');
  const isTrue = ({ file: where, line, advice }) =>
    where === name &&
    ((line >= first && line <= last && changes.some(({ says }) => says?.test(advice.sentence))) || restores(advice));
  const untrue = errors.find((error) => error.advice && !isTrue(error));
  const verdict = !errors[0] ? 'compiles' : untrue ? 'false' : errors[0].advice ? 'true' : 'none';
  const shown = changes.map(({ from, to, text: wrong }) =>
    `${body.slice(Math.max(0, from - 40), from)}«${body.slice(from, to)}→${wrong}»${body.slice(to, to + 30)}`.replace(
      /\s+/g,
      ' ',
    ),
  );
  const { advice, message } = untrue ?? errors[0] ?? {};
  return { verdict, story: `${id}: ${shown.join(' AND ')} ⇒ ${advice?.sentence ?? message}` };
}

/** The verdicts on the first slips of this kind that do not compile. */
export async function verdictsOn(kind, wanted) {
  const verdicts = [];
  for (const slip of slipsOf(kind)) {
    if (verdicts.length === wanted) break;
    const found = await verdictOn(slip);
    if (found.verdict !== 'compiles') verdicts.push(found);
  }
  return verdicts;
}

export const storiesOf = (verdicts, wanted) =>
  verdicts.flatMap(({ verdict, story }) => (verdict === wanted ? story : []));
