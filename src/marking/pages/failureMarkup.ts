/** A failure as a sentence and two boards. The pictures come from the style sheet, by a piece's letter. */
import type { MethodResult } from '../../checker';
import { differingCells, lettersAt, START_ITEMS } from '../../checker/live';
import {
  boardsOf,
  describeScene,
  keyPegs,
  markup,
  messageOf,
  withoutControls,
  type Boards,
  type Counts,
  type Markup,
  type WorldSide,
} from '../../checker/render';
import { boardWidth, sameCell } from '../../core/cells';
import type { Code } from '../../core/code';
import { ANIMALS, CLASSIC } from '../../core/rules';
import { times } from '../../core/values';
import { t } from '../../l10n';
import { codeName, pegName } from '../../wording/names';

const MOST_STACKED = 3;

const figure = (caption: string, content: Markup): Markup =>
  markup`<figure><figcaption>${caption}</figcaption>${content}</figure>`;

function worlds({ expected, actual }: Extract<Boards, { lab: 'greenfoot' }>): Markup {
  const differing = differingCells(expected.scene, actual.scene);
  const placed = [...expected.scene.items, ...actual.scene.items].filter(
    (item) => !START_ITEMS.some((start) => sameCell(start, item) && start.letter === item.letter),
  );
  const lastRow = Math.min(ANIMALS.rows, Math.max(1, ...[...differing, ...placed].map(({ y }) => y)));
  const world = ({ scene, text }: WorldSide): Markup => {
    const cells = times(lastRow + 1, (y) =>
      times(boardWidth(ANIMALS), (x) => {
        const letters = lettersAt(scene, { x, y });
        const pieces = letters.filter((letter) => letter !== 'b');
        const classes = [
          letters.includes('b') ? 'b' : [],
          differing.some((cell) => sameCell(cell, { x, y })) ? 'differs' : [],
        ];
        return markup`<span class="${classes.flat().join(' ')}">${pieces.slice(0, MOST_STACKED).map((letter) => markup`<i class="${letter}"></i>`)}</span>`;
      }),
    );
    return markup`<div class="world" role="img" aria-label="${describeScene(scene)}">${cells}</div>${text && markup`<p><samp>${text}</samp></p>`}`;
  };
  const secret = expected.scene.secret.match(/[wdpe]/g)?.slice(0, ANIMALS.pegs) ?? [];
  return markup`<p class="secret">${t('The secret:')} <span role="img" aria-label="${secret.join('')}">${secret.map((letter) => markup`<i class="${letter}"></i>`)}</span></p>
<div class="pair">${figure(t('Expected'), world(expected))}${figure(t('Actual'), world(actual))}</div>`;
}

function rows({ secret, guess, expected, actual }: Extract<Boards, { lab: 'console' }>): Markup {
  const code = (pegs: Code): Markup =>
    markup`<span role="img" aria-label="${codeName(CLASSIC, pegs)}">${pegs.map((peg) => markup`<i class="color color-${peg}" title="${pegName(CLASSIC, peg)}"></i>`)}</span>`;
  const verdict = (counts: Counts): Markup =>
    markup`<p class="secret">${code(guess)}</p><p class="secret keys">${keyPegs(counts, CLASSIC.pegs)
      .flat()
      .slice(0, 2 * CLASSIC.pegs)
      .map(
        (mark) => markup`<i class="key ${mark}"></i>`,
      )}</p><p>${t('{0} black, {1} white', counts.black, counts.white)}</p>`;
  return markup`<p class="secret">${t('The secret:')} ${code(secret)}</p>
<div class="pair">${figure(t('Expected'), verdict(expected))}${figure(t('Actual'), verdict(actual))}</div>`;
}

export function failureMarkup(result: MethodResult): Markup {
  const boards = boardsOf(result);
  return markup`<p class="message">${withoutControls(messageOf(result))}</p>${boards && (boards.lab === 'console' ? rows(boards) : worlds(boards))}`;
}
