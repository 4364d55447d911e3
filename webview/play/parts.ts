/** The parts of the play screen around the board. */
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/l10n';
import type { PlayIntent, PlayView } from '../../src/protocol';
import { figureName, judgeRule, pegNames, rulesTitle } from '../../src/wording/names';
import { pegLabel } from '../board/labels';
import { commandButton } from '../shared/buttons';
import { send } from '../shared/host';
import { codePieces, figurePiece, markPiece, pegPiece } from '../shared/pieces';

type Act = (intent: PlayIntent) => void;
type Part = TemplateResult | typeof nothing;

export const toolbar = ({ canUndo, canRedo }: PlayView, coachIsOpen: boolean): TemplateResult =>
  html`<nav class="buttons" aria-label=${t('Game')}>
    ${commandButton('newGame', t('New Game'), true, 'primary')} ${commandButton('save', t('Save'))}
    ${commandButton('load', t('Load'))} ${commandButton('showScore', t('Show Score'))}
    ${commandButton('undo', t('Undo'), canUndo)} ${commandButton('redo', t('Redo'), canRedo)}
    <button
      class="button"
      aria-pressed=${coachIsOpen}
      @click=${() => send({ type: 'command', command: 'toggleCoach' })}
    >
      ${t('Coach')}
    </button>
    ${commandButton('more', t('More…'))}
  </nav>`;

export const judgeCard = ({ activeJudge, board, mode }: PlayView): TemplateResult =>
  html`<div class="judge card">
    ${figurePiece(activeJudge)}
    <p>
      ${mode ? html`<strong class="mode">${mode}</strong>` : nothing}<strong>${figureName(activeJudge)}</strong>
      <span>${judgeRule(board.rules, activeJudge)}</span>
    </p>
  </div>`;

export const endingCard = ({ ending, board, canRecord }: PlayView): Part =>
  ending
    ? html`<div class="ending card ${ending.status}">
        <h2>${ending.headline}</h2>
        <p><span class="soft">${t('The secret:')}</span> ${codePieces(board, ending.secret)}</p>
        <p class="help">${ending.help}</p>
        <div class="buttons">
          ${commandButton('newGame', t('Play Again'), true, 'primary')} ${commandButton('reviewGame', t('Review'))}
          ${commandButton('copyResult', t('Copy Result'))}
          ${canRecord ? commandButton('updateHighscores', t('Record Score')) : nothing}
        </div>
      </div>`
    : nothing;

const CELEBRATION_BALLOONS = 12;

export const celebration = ({ board }: PlayView): TemplateResult =>
  html`<div class="celebration" aria-hidden="true">
    ${Array.from(
      { length: CELEBRATION_BALLOONS },
      (_, index) =>
        html`<span .style=${`--lag: ${(index * 7) % CELEBRATION_BALLOONS}`}
          >${markPiece({ ...board.rules, pegSet: 'animals' }, index % 3 ? 'exact' : 'misplaced')}</span
        >`,
    )}
  </div>`;

const perLine = (colors: number): number => (colors <= 6 ? colors : Math.ceil(colors / 2));

export const tray = ({ board, crossed, isCrossing }: PlayView, act: Act): TemplateResult =>
  html`<div class="tray" .style=${`--per-line: ${perLine(board.rules.colors)}`}>
    <div class="pegs" role="group" aria-label=${t('Pegs')}>
      ${pegNames(board.rules).map(
        (name, peg) =>
          html`<button
            data-draggable
            data-peg=${peg}
            class=${crossed.includes(peg) ? 'crossed' : ''}
            aria-label=${crossed.includes(peg) ? t('{0}, crossed out', pegLabel(board, peg)) : pegLabel(board, peg)}
            @contextmenu=${(event: Event) => {
              event.preventDefault();
              act({ type: 'crossOut', peg });
            }}
            title=${name}
            @click=${() => act({ type: 'typePeg', peg })}
          >
            ${pegPiece(board, peg)}
            ${board.rules.pegSet === 'animals' ? html`<kbd aria-hidden="true">${board.symbols[peg]}</kbd>` : nothing}
          </button>`,
      )}
    </div>
    <div class="buttons">
      <button class="button primary" @click=${({ detail }: MouseEvent) => detail < 2 && act({ type: 'judgeRow' })}>
        ${t('Judge Row')}
      </button>
      <button class="button" @click=${() => act({ type: 'copyRow' })}>${t('Copy Row')}</button>
      <button class="button" @click=${() => act({ type: 'erase', back: true })}>${t('Remove')}</button>
    </div>
    <div class="buttons">
      <button class="button" @click=${() => act({ type: 'hold' })}>${t('Hold')}</button>
      <button class="button" aria-pressed=${isCrossing} @click=${() => act({ type: 'crossOut', peg: null })}>
        ${t('Cross Out')}
      </button>
    </div>
  </div>`;

export const cheatMenu = (act: Act): TemplateResult =>
  html`<div data-once class="cheats card buttons" role="group" aria-label=${figureName('naughty')}>
    <button class="button primary" @click=${() => act({ type: 'cheat', wholeRow: false })}>${t('Cheat')}</button>
    <button class="button" @click=${() => act({ type: 'cheat', wholeRow: true })}>${t('Super Cheat')}</button>
    <button class="button" @click=${() => act({ type: 'dismiss' })}>${t('Go Home')}</button>
  </div>`;

export function standings({ highscores, rowLimit, board: { rules } }: PlayView): TemplateResult {
  if (highscores === null) {
    const rows = rowLimit === null ? t('Played until solved') : t('Rows: {0}', rowLimit);
    return html`<div class="standings card">
      <h2>${rulesTitle(rules)}</h2>
      <p class="soft">${rows}</p>
    </div>`;
  }
  return html`<div class="standings card">
    <h2 id="best">${t('High scores')}</h2>
    ${
      typeof highscores === 'string'
        ? html`<p class="problem">${highscores}</p>`
        : html`<ol aria-labelledby="best">
            ${highscores.map((score) => html`<li>${score}</li>`)}
          </ol>`
    }
  </div>`;
}

export function keyHelp({ board, isChallenge, judgeKeys }: PlayView): TemplateResult {
  const keys: [readonly string[], string][] = [
    [board.rules.pegSet === 'animals' ? board.symbols : [`1–${board.symbols.at(-1) ?? ''}`], t('place')],
    [['Enter'], t('judge the row')],
    [['Backspace'], t('remove')],
    [['c'], t('copy the row above')],
    [['h', 'x'], t('hold, cross out')],
  ];
  if (!isChallenge) keys.push([Object.keys(judgeKeys), t('choose a judge')], [['g'], t('call NaughtyGuy')]);
  return html`<dl class="keys soft">
    ${keys.map(
      ([names, effect]) =>
        html`<dt>${names.map((name) => html`<kbd>${name}</kbd>`)}</dt>
          <dd>${effect}</dd>`,
    )}
  </dl>`;
}
