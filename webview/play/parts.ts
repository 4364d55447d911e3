/** The parts of the play screen around the board. */
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/l10n';
import type { BoardCommand, PlayIntent, PlayView } from '../../src/protocol';
import { figureName, judgeRule, pegNames } from '../../src/wording/names';
import { pegButtonLabel } from '../board/labels';
import { commandButton } from '../shared/buttons';
import { icon, iconButton } from '../shared/icons';
import { send } from '../shared/host';
import { figurePiece, pegPiece } from '../shared/pieces';

type Act = (intent: PlayIntent) => void;
type Part = TemplateResult | typeof nothing;

export function toolbar({ canUndo, canRedo, isChallenge, board }: PlayView, coachIsOpen: boolean): TemplateResult {
  const run = (command: BoardCommand) => (): void => send({ type: 'command', command });
  const worded = (command: BoardCommand, label: string): TemplateResult => commandButton(command, label, true, 'quiet');
  return html`<nav class="buttons" aria-label=${t('Game')}>
    ${worded('newGame', t('New Game'))} ${isChallenge ? nothing : worded('save', t('Save'))}
    ${worded('load', t('Load'))}
    ${board.hidesCharacters && board.rules.pegSet !== 'animals' ? nothing : worded('showScore', t('Show Score'))}
    <span class="buttons">
      ${iconButton('undo', { label: t('Undo'), isDisabled: !canUndo }, run('undo'))}
      ${canRedo ? iconButton('redo', { label: t('Redo') }, run('redo')) : nothing}
      ${isChallenge && !coachIsOpen ? nothing : iconButton('coach', { label: t('Coach'), isPressed: coachIsOpen }, run('toggleCoach'))}
      ${iconButton('more', { label: t('More…') }, run('more'))}
    </span>
  </nav>`;
}

export const modeLine = (mode: string): Part => (mode ? html`<p class="mode">${mode}</p>` : nothing);

/** Only the rules that the board itself does not show. */
const unseenRules = ({ board: { rules, rowsInSight, given }, rowLimit }: PlayView): string[] => [
  ...(rules.repeats ? [] : [t('The secret has no repeats.')]),
  ...(rowLimit !== null && rowLimit > rowsInSight && !given ? [t('You have {0} rows.', rowLimit)] : []),
];

export function judgeCard(view: PlayView): TemplateResult {
  const { activeJudge, board, mode } = view;
  return html`<div class="judge card">
    ${modeLine(mode)} ${figurePiece(activeJudge)}
    <p>
      <strong>${figureName(activeJudge)}</strong>
      <span>${[judgeRule(board.rules, activeJudge), ...unseenRules(view)].join(' ')}</span>
    </p>
  </div>`;
}

const perLine = (colors: number): number => (colors <= 6 ? colors : Math.ceil(colors / 2));

export const tray = ({ board, crossed, isCrossing, activeJudge, canCheat }: PlayView, act: Act): TemplateResult =>
  html`<div class="tray" .style=${`--per-line: ${perLine(board.rules.colors)}`}>
    <div class="pegs" role="group" aria-label=${t('Pegs')}>
      ${pegNames(board.rules).map(
        (name, peg) =>
          html`<button
            data-draggable
            data-peg=${peg}
            class=${crossed.includes(peg) ? 'crossed' : ''}
            aria-label=${crossed.includes(peg) ? t('{0}, crossed out', pegButtonLabel(board, peg)) : pegButtonLabel(board, peg)}
            @contextmenu=${(event: Event) => {
              event.preventDefault();
              act({ type: 'crossOut', peg });
            }}
            title=${name}
            @click=${() => act({ type: 'typePeg', peg })}
          >
            ${pegPiece(board, peg)}
            ${board.rules.pegSet === 'animals' && board.editionPegs?.[peg]?.look.kind !== 'disc' ? html`<kbd aria-hidden="true">${board.symbols[peg]}</kbd>` : nothing}
          </button>`,
      )}
    </div>
    <div class="buttons">
      <button class="button primary" @click=${({ detail }: MouseEvent) => detail < 2 && act({ type: 'judgeRow' })}>
        ${t('Ask {0}', figureName(activeJudge))}
      </button>
      ${board.hidesCharacters || canCheat ? nothing : html`<button data-once class="button cheat" @click=${() => act({ type: 'summon' })}>${figurePiece('naughty')}${t('Cheat…')}</button>`}
    </div>
    <div class="aids">
      ${iconButton('remove', { label: t('Remove'), key: 'Backspace', isWorded: true }, () => act({ type: 'erase', back: true }))}
      ${iconButton('copyRow', { label: t('Copy Row'), key: 'C', isWorded: true }, () => act({ type: 'copyRow' }))}
      ${iconButton('hold', { label: t('Hold'), key: 'H', isWorded: true }, () => act({ type: 'hold' }))}
      ${iconButton('crossOut', { label: t('Cross Out'), key: 'X', isWorded: true, isPressed: isCrossing }, () => act({ type: 'crossOut', peg: null }))}
    </div>
  </div>`;

export const cheatMenu = (act: Act): TemplateResult =>
  html`<div data-once class="cheats card buttons" role="group" aria-label=${figureName('naughty')}>
    <button class="button" @click=${() => act({ type: 'cheat', wholeRow: false })}>${t('Cheat')}</button>
    <button class="button" @click=${() => act({ type: 'cheat', wholeRow: true })}>${t('Super Cheat')}</button>
    ${iconButton('close', { label: t('Go Home'), key: 'Escape' }, () => act({ type: 'dismiss' }))}
  </div>`;

export function standings({ highscores }: PlayView): Part {
  if (highscores === null) return nothing;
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
  return html`<details class="keys soft">
    <summary class="button quiet worded">${icon('keys')}${t('Keys')}</summary>
    <dl>
      ${keys.map(
        ([names, effect]) =>
          html`<dt>${names.map((name) => html`<kbd>${name}</kbd>`)}</dt>
            <dd>${effect}</dd>`,
      )}
    </dl>
  </details>`;
}
