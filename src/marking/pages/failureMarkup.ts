/** A failure as a sentence and two boards. The pictures come from the style sheet, by a piece's class. */
import { consoleKinds, pegLetters, worldSize, type Assignment, type GreenfootAssignment } from '../../assignment';
import { differingCells, isBlock, lettersAt, secretOf, startItemsOf } from '../../checker/live';
import {
  describeScene,
  keyPegs,
  markup,
  withoutControls,
  type Counts,
  type Markup,
  type WorldSide,
} from '../../checker/render';
import { sameCell } from '../../core/cells';
import type { Code } from '../../core/code';
import { times } from '../../core/values';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { sceneOf, type StoredBoards, type StoredWorld } from '../checkedMethod';
import { shownPegs, type ShownPeg } from '../../wording/shownPegs';

const MOST_STACKED = 3;

const figure = (caption: string, content: Markup): Markup =>
  markup`<figure><figcaption>${caption}</figcaption>${content}</figure>`;

const BOARD_ART: Readonly<Record<string, string>> = {
  o: 'orange',
  y: 'yellow',
  j: 'judge',
  n: 'nice',
  f: 'friend',
  c: 'naughty',
};

/** A teacher's picture is in the page's style sheet once, however many boards show it. */
export const pictureStyles = (assignment: Assignment | undefined): string =>
  (assignment?.lab === 'greenfoot' ? assignment.pegs : [])
    .map(({ pictureUrl }, index) => (pictureUrl ? `.picture-${index}{background-image:url("${pictureUrl}")}` : ''))
    .join('');

function pegMarkup(pegs: readonly ShownPeg[], index: number): Markup {
  const { name, look } = pegs[index] ?? {};
  if (look?.kind === 'disc')
    return markup`<i class="disc" title="${name}" style="background-color: ${look.fill}; color: ${look.ink}">${look.letter}</i>`;
  return markup`<i class="${look?.kind === 'animal' ? look.name : `picture-${index}`}" title="${name}"></i>`;
}

const codeMarkup = (pegs: readonly ShownPeg[], code: Code): Markup =>
  markup`<span role="img" aria-label="${listOf(code.map((peg) => pegs[peg]?.name ?? ''))}">${code.map((peg) => pegMarkup(pegs, peg))}</span>`;

function worlds(edition: GreenfootAssignment, boards: Extract<StoredBoards, { lab: 'greenfoot' }>): Markup {
  const sideOf = (world: StoredWorld): WorldSide => ({ scene: sceneOf(edition, world), text: world.text });
  const [expected, actual] = [sideOf(boards.expected), sideOf(boards.actual)];
  const pegs = shownPegs(edition.pegs);
  const { width } = worldSize(edition);
  const differing = differingCells(expected.scene, actual.scene);
  const placed = [...expected.scene.items, ...actual.scene.items].filter(
    (item) => !startItemsOf(edition).some((start) => sameCell(start, item) && start.letter === item.letter),
  );
  const lastRow = Math.min(edition.rows, Math.max(1, ...[...differing, ...placed].map(({ y }) => y)));
  const piece = (letter: string): Markup =>
    letter in BOARD_ART
      ? markup`<i class="${BOARD_ART[letter]}"></i>`
      : pegMarkup(pegs, pegLetters(edition).indexOf(letter));
  const world = ({ scene, text }: WorldSide): Markup => {
    const cells = times(lastRow + 1, (y) =>
      times(width, (x) => {
        const letters = lettersAt(scene, { x, y });
        const pieces = letters.filter((letter) => !isBlock({ letter }));
        const classes = [
          pieces.length < letters.length ? 'block' : [],
          differing.some((cell) => sameCell(cell, { x, y })) ? 'differs' : [],
        ];
        return markup`<span class="${classes.flat().join(' ')}">${pieces.slice(0, MOST_STACKED).map(piece)}</span>`;
      }),
    );
    return markup`<div class="world" style="--columns: ${width}" role="img" aria-label="${describeScene(scene)}">${cells}</div>${text && markup`<p><samp>${text}</samp></p>`}`;
  };
  return markup`<p class="secret">${t('The secret:')} ${codeMarkup(pegs, secretOf(expected.scene))}</p>
<div class="pair">${figure(t('Expected'), world(expected))}${figure(t('Actual'), world(actual))}</div>`;
}

function rows({ pegs: words, secret, guess, expected, actual }: Extract<StoredBoards, { lab: 'console' }>): Markup {
  const pegs = shownPegs(consoleKinds(words));
  const verdict = (counts: Counts): Markup => {
    const keys = keyPegs(counts, secret.length)
      .flat()
      .slice(0, 2 * secret.length);
    return markup`<p class="secret">${codeMarkup(pegs, guess)}</p><p class="secret keys">${keys.map((mark) => markup`<i class="key ${mark}"></i>`)}</p><p>${t('{0} black, {1} white', counts.black, counts.white)}</p>`;
  };
  return markup`<p class="secret">${t('The secret:')} ${codeMarkup(pegs, secret)}</p>
<div class="pair">${figure(t('Expected'), verdict(expected))}${figure(t('Actual'), verdict(actual))}</div>`;
}

export function failureMarkup(message: string, boards: StoredBoards | undefined, lab: Assignment): Markup {
  const drawn = boards?.lab === 'console' ? rows(boards) : boards && lab.lab === 'greenfoot' && worlds(lab, boards);
  return markup`<p class="message">${withoutControls(message)}</p>${drawn}`;
}
