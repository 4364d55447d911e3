/** A World, as steps. A scene travels as its items, each a letter and a cell, and then its secret: "w0,1 o4,1|wde". */
import { classLetters, type GreenfootAssignment } from '../../assignment';
import { worldClass } from '../greenfoot/edition';
import type { Item, Scene } from '../greenfoot/scene';
import type { Method } from '../live/methods';
import { stateOf, type ListedWorld } from '../live/worldState';
import type { Call, Change, Later, Returned, StandInCall, StandInWork, World } from '../studentCode';
import { base64Of } from './loading';
import type { Run } from './runner';
import type { Step } from './steps';

/** A whole class is tried on the same scenes. */
const encoded = new WeakMap<Scene, string>();

/** The secret comes last, because a student's may hold anything. */
function encodeScene(scene: Scene): string {
  const text =
    encoded.get(scene) ?? `${scene.items.map(({ letter, x, y }) => `${letter}${x},${y}`).join(' ')}|${scene.secret}`;
  encoded.set(scene, text);
  return text;
}

function decodeItem(text: string): Item {
  const comma = text.indexOf(',');
  return { letter: text.charAt(0), x: Number(text.slice(1, comma)), y: Number(text.slice(comma + 1)) };
}

const decodeItems = (text: string): Item[] => text.split(' ').filter(Boolean).map(decodeItem);

function decodeScene(edition: GreenfootAssignment, text: string): Scene {
  const bar = text.indexOf('|');
  return { edition, secret: text.slice(bar + 1), items: decodeItems(text.slice(0, bar)) };
}

/** `question` is as Hook.java asks it. */
export function standInCall(edition: GreenfootAssignment, id: string, question: readonly string[]): StandInCall {
  const [receiver = '', cell = '', scene = '|', ...values] = question;
  const [x = 0, y = 0] = cell.split(',').map(Number);
  return { id, values, receiver, cell: { x, y }, scene: decodeScene(edition, scene) };
}

export function standInAnswer(work: StandInWork | undefined): Step[] {
  if (!work) return [['answer', '']];
  if (work.throws) return [['answer', '!']];
  const steps: Step[] = work.scene ? [['scene', encodeScene(work.scene)]] : [];
  if (work.shown) steps.push(['show', work.shown]);
  return [...steps, ['answer', `=${work.returned ?? ''}`]];
}

const fieldsOf = ({ owner, name, args = [] }: Call): [string, string, ...string[]] => [
  owner,
  name,
  ...args.flatMap(({ type, value }) => [type, String(value)]),
];

/** The world adds to `steps`, and reads what it gives from the run of those steps. */
export function worldWriting(edition: GreenfootAssignment, steps: Step[], finished: Later<Run>): World {
  function ask<T>(step: Step, read: (value: string, printed: string) => T): Later<T> {
    const at = steps.push(step) - 1;
    return () => {
      const result = finished()?.results[at];
      return result && read(result.value, result.printed);
    };
  }
  const perform = (step: Step): Later<Returned> => ask(step, (returned, printed) => ({ returned, printed }));
  const tell = (step: Step): void => void steps.push(step);

  let arranged: Scene | undefined;
  // Thousands of calls make only a few different changes, and whoever looks at them can rely on that.
  const changes = new Map<string, Change>();
  function changeOf(line: string): Change {
    const change =
      changes.get(line) ?? (line.includes('|') ? { scene: decodeScene(edition, line) } : { added: decodeItems(line) });
    changes.set(line, change);
    return change;
  }

  return {
    construct: () => perform(['world', worldClass(edition), ...classLetters(edition).flat()]),
    drawSecretsWith: (method) => perform(['drawSecrets', method, edition.pegs.length ** edition.length]),
    arrange(scene) {
      const isAgain = scene === arranged;
      arranged = scene;
      return perform(['trial', isAgain ? '' : encodeScene(scene)]);
    },
    setSecret: (secret) => tell(['secret', secret]),
    add: (letter, { x, y }) => tell(['add', letter, x, y]),
    move: (actor, { x, y }) => tell(['move', actor, x, y]),
    remove: (actor) => tell(['remove', actor]),
    clearTexts: () => tell(['show', '']),
    notePosition: () => tell(['mark']),
    putBack: () => tell(['rewind']),

    call: (call) => perform(['call', ...fieldsOf(call)]),
    tryCall: (call) => ask(['tryCall', ...fieldsOf(call)], (value) => (value === '' ? null : value.slice(1))),
    callForEachSecret({ owner, method, argument }, scene, secrets) {
      const at = steps.push(['callForEach', owner, method, argument, encodeScene(scene), secrets.join(' ')]) - 1;
      return () => {
        const run = finished();
        const lines = run?.results.length === at ? run.answersSoFar : run?.results[at]?.value;
        return lines?.split('\n').slice(0, -1).map(changeOf) ?? [];
      };
    },
    methodsOf: (target) => ask(['methods', target], (json) => JSON.parse(json) as Method[]),
    invoke: (target, method, args) => perform(['invoke', target, method, ...args]),
    record: () => tell(['trace']),
    noteLines: () => tell(['noteLines']),
    linesReached: () => ask(['linesReached'], (lines) => lines.split(' ')),

    look() {
      const before = arranged;
      return ask([before ? 'change' : 'look'], (scene) =>
        before && scene === '' ? before : decodeScene(edition, scene),
      );
    },
    list: () => ask(['actors'], (json) => stateOf(edition, JSON.parse(json) as ListedWorld | null)),
    size: () => ask(['size'], String),
    shownText: () => ask(['texts'], String),
    keepsCopyOfSecret: (drawsWith) => ask(['keepsCopy', drawsWith], (value) => value === 'true'),

    write: (file, contents) => tell(contents === undefined ? ['erase', file] : ['write', file, base64Of(contents)]),
    read: (file) => ask(['read', file], String),
    textFiles: () =>
      ask(['textFiles'], (json) => {
        const files = Object.entries(JSON.parse(json) as Record<string, string>);
        return new Map(files.map(([name, base64]) => [name, Buffer.from(base64, 'base64')]));
      }),
  };
}
