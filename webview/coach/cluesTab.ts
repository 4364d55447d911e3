import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/l10n';
import type { CluesView, Code, PegSet } from '../../src/protocol';
import { grouped, ordinal } from '../../src/wording/names';
import { commandButton } from '../shared/buttons';
import { send } from '../shared/host';
import { codePieces, markPieces } from '../shared/pieces';
import { bar } from './charts';
import { whyCard } from './why';

type View = PegSet & CluesView;
type Analysis = NonNullable<View['analysis']>;

/** FriendJudge can have hundreds of answers. */
const MOST_LINES = 30;

export function cluesTab(view: View, takeHint: () => void): TemplateResult {
  const { analysis, conflict, prospect, why, hint, thinking, isOver } = view;
  return html`${why ? whyCard(view, why) : nothing}
    <div class="line">
      <h2 class="large">${analysis ? codesLeft(analysis.left.count) : t('Thinking…')}</h2>
      ${isOver ? nothing : commandButton('hint', thinking && analysis ? t('Thinking…') : t('Hint'))}
    </div>
    <div role="status" class="stack">
      ${conflict ? html`<p class="card problem">${conflict}</p>` : nothing}
      ${prospect ? html`<p class="card ${prospect.possible ? 'possible' : 'problem'}">${prospect.text}</p>` : nothing}
      ${hint ? html`<p class="unseen">${hint.reason}</p>` : nothing}
    </div>
    ${hint ? hintCard(view, hint, takeHint) : nothing} ${analysis ? analysisCards(view, analysis) : nothing}`;
}

const codesLeft = (count: number): string => (count === 1 ? t('1 code left') : t('{0} codes left', grouped(count)));

const codeList = (view: View, codes: readonly Code[]): TemplateResult =>
  html`<ul class="codes">
    ${codes.map((code) => html`<li>${codePieces(view, code)}</li>`)}
  </ul>`;

function hintCard(view: View, { guess, reason, parts }: NonNullable<View['hint']>, take: () => void): TemplateResult {
  const bySize = parts.toSorted((a, b) => b.size - a.size);
  const shown = parts.length > MOST_LINES ? bySize.slice(0, MOST_LINES) : parts;
  return html`<div class="card stack hint">
    <div class="line big-pieces">
      ${codePieces(view, guess)}
      ${view.isOver ? nothing : html`<button class="button" @click=${take}>${t('Use This Guess')}</button>`}
    </div>
    <p>${reason}</p>
    <table class="chart">
      <thead>
        <tr>
          <th>${t('If it earns')}</th>
          <th>${t('Codes left')}</th>
        </tr>
      </thead>
      <tbody>
        ${shown.map(
          ({ marks, size }) =>
            html`<tr>
              <td>${markPieces(view.rules, marks)}</td>
              <td>${bar(size / (bySize[0]?.size ?? 1), grouped(size))}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${shown.length < parts.length ? html`<p class="soft">${t('…and {0} rarer verdicts.', parts.length - shown.length)}</p>` : nothing}
  </div>`;
}

const whyButton = ({ rules }: View, row: number): TemplateResult =>
  html`<button class="link" aria-describedby="why-${row}" @click=${() => send({ type: 'coachExplain', row })}>
      ${rules.pegSet === 'animals' ? t('Why these balloons?') : t('Why these key pegs?')}</button
    ><i id="why-${row}" hidden>${t('Row {0}', row)}</i>`;

function analysisCards(view: View, { start, rows, left, places }: Analysis): TemplateResult {
  return html`<div class="card stack">
      <table class="chart">
        <thead>
          <tr>
            <th>${t('After')}</th>
            <th>${t('Codes left')}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">${t('Start')}</th>
            <td>${bar(1, grouped(start))}</td>
          </tr>
          ${rows.map(
            ({ row, count, codes }) =>
              html`<tr>
                  <th scope="row">${t('Row {0}', row)}</th>
                  <td>${bar(count / start, html`${grouped(count)}${whyButton(view, row)}`)}</td>
                </tr>
                ${
                  codes?.length
                    ? html`<tr>
                        <td colspan="2">${codeList(view, codes)}</td>
                      </tr>`
                    : nothing
                }`,
          )}
        </tbody>
      </table>
      ${rows.length === 0 && left.codes ? codeList(view, left.codes) : nothing}
    </div>
    ${
      left.count > 0
        ? html`<table class="card places">
            <caption>
              ${t('What can still stand in each place')}
            </caption>
            ${places.map(
              (pegs, place) =>
                html`<tr>
                  <th scope="row">${ordinal(place)}</th>
                  <td>${codePieces(view, pegs)}</td>
                </tr>`,
            )}
          </table>`
        : nothing
    }`;
}
