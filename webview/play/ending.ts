/** What stands beside a finished board, and what flies over one that has just been won. */
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/l10n';
import type { DailyView, EndingView, PlayView, SpreadColumn } from '../../src/protocol';
import { commandButton } from '../shared/buttons';
import { icon } from '../shared/icons';
import { codePieces, markPiece } from '../shared/pieces';
import './countdown';
import { modeLine } from './parts';

const EMBLEMS = { won: 'trophy', outOfRows: 'hourglass', gaveUp: 'flag', playing: 'flag' } as const;

/** The status is there during play too, because a screen reader only speaks a change in one that it already knows. */
export function endingCard(view: PlayView, isFresh: boolean): TemplateResult {
  const { ending, daily } = view;
  return html`<div class="outcome ${ending ? `ending card ${ending.status}` : ''} ${isFresh ? 'fresh' : ''}">
    <div class="result" role="status">${ending ? result(view, ending) : nothing}</div>
    ${ending && daily ? dailyRecord(daily) : nothing} ${ending ? actions(ending) : nothing}
  </div>`;
}

const result = ({ board, mode }: PlayView, { status, headline, secret, help, time }: EndingView): TemplateResult =>
  html`${modeLine(mode)} <span class="emblem">${icon(EMBLEMS[status])}</span>
    <h2>${headline}</h2>
    <p class="secret" .style=${`--pegs: ${secret.length}`}>
      <span class="soft">${t('The secret:')}</span> ${codePieces(board, secret)}
    </p>
    <p class="help">${time ? html`<span>${time}</span>` : nothing} <span>${help}</span></p>`;

const actions = ({ mainAction, otherActions }: EndingView): TemplateResult =>
  html`<div class="actions">
    ${commandButton(mainAction.command, mainAction.label, true, 'primary')}
    ${otherActions.map(({ command, label }) => commandButton(command, label))}
  </div>`;

function dailyRecord({ streak, bestStreak, daysWon, spread, nextAt }: DailyView): TemplateResult {
  const most = Math.max(1, ...spread.map(({ games }) => games));
  const figure = (name: string, value: number): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<div class="record">
    <dl>${figure(t('Streak'), streak)}${figure(t('Best streak'), bestStreak)}${figure(t('Days won'), daysWon)}</dl>
    <h3 id="spread">${t('Games by tries')}</h3>
    <ol class="spread" aria-labelledby="spread">
      ${spread.map((column) => spreadColumn(column, most))}
    </ol>
    <mm-countdown .until=${nextAt}></mm-countdown>
  </div>`;
}

function spreadColumn({ tries, games, holdsThisGame }: SpreadColumn, most: number): TemplateResult {
  const count = tries === 0 ? t('Not solved: {0}', games) : t('Solved on try {0}: {1}', tries, games);
  const label = holdsThisGame ? t('{0}, including this game', count) : count;
  return html`<li class=${holdsThisGame ? 'own' : ''} title=${label}>
    <span class="unseen">${label}</span>
    <span class="games" aria-hidden="true">${games || nothing}</span>
    <span class="column" .style=${`--share: ${games / most}`}></span>
    <span class="tries" aria-hidden="true">${tries || icon('close')}</span>
  </li>`;
}

const BALLOONS = 12;
const CONFETTI = 24;

/** Balloons rise over the animals, and confetti falls on the colours. */
export function celebration({ board: { rules } }: PlayView): TemplateResult {
  const hasBalloons = rules.pegSet === 'animals';
  const count = hasBalloons ? BALLOONS : CONFETTI;
  const piece = (index: number): TemplateResult =>
    hasBalloons ? markPiece(rules, index % 3 ? 'exact' : 'misplaced') : html`<i class="color-${index % 4}"></i>`;
  return html`<div class="celebration ${hasBalloons ? 'rising' : 'falling'}" aria-hidden="true">
    ${Array.from({ length: count }, (_, index) => html`<span .style=${`--lag: ${((index * 7) % count) / count}`}>${piece(index)}</span>`)}
  </div>`;
}
