import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../src/l10n';
import type { FailureView, HandInView, HintsView, LabIntent, LabView, PartView } from '../../src/protocol';
import { baseStyles } from '../shared/base.styles';
import { intentButton } from '../shared/buttons';
import { send } from '../shared/host';

type LabAction = Extract<LabIntent, { type: 'labAction' }>['action'];

const action = (name: LabAction, label: string, classes = ''): TemplateResult =>
  intentButton({ type: 'labAction', action: name }, label, true, classes);

/** A long name breaks after its class. */
const breakable = (name: string): TemplateResult[] => name.split(/(?<=\.)/).map((piece) => html`${piece}<wbr />`);

const methodLink = (name: string): TemplateResult =>
  html`<button class="link" @click=${() => send({ type: 'labMethod', name })}>${breakable(name)}</button>`;

const part = ({ title, methods, passed }: PartView): TemplateResult =>
  html`<details>
    <summary>${title} <span class="bar" .style=${`--done: ${(100 * passed) / methods.length}%`}></span></summary>
    <ul>
      ${methods.map(({ name, sign, status }) => html`<li><span role="img" title=${status} aria-label=${status}>${sign}</span> ${methodLink(name)}</li>`)}
    </ul>
  </details>`;

const failureCard = ({ title, isWrong, message, printed, line, hasBoard, canStep }: FailureView): TemplateResult =>
  html`<section class="card failure ${isWrong ? '' : 'unknown'}">
    <h2>${isWrong ? '✗' : '?'} ${breakable(title)}</h2>
    ${message.split('\n').map((sentence) => html`<p>${sentence}</p>`)}
    ${
      printed
        ? html`<details>
            <summary>${t('It printed:')}</summary>
            <pre>${printed}</pre>
          </details>`
        : nothing
    }
    <div class="buttons">
      ${line ? action('line', line) : nothing} ${hasBoard ? action('board', t('Show on Board')) : nothing}
      ${canStep ? action('step', t('Step Through')) : nothing}
    </div>
  </section>`;

const hintsCard = ({ method, shown, total }: HintsView): TemplateResult =>
  html`<section class="card hints">
    <h2>${breakable(t('Hints for {0}', method))}</h2>
    <ol aria-live="polite">
      ${shown.map((runs) => html`<li>${runs.map(({ text, isCode }) => (isCode ? html`<code>${text}</code>` : text))}</li>`)}
    </ol>
    ${
      shown.length < total
        ? html`<div class="buttons">
            ${intentButton({ type: 'labHint', name: method }, t('Show Hint {0} of {1}', shown.length + 1, total))}
          </div>`
        : nothing
    }
  </section>`;

const handInCard = ({ name, time, verdict, isWell, isOutdated }: HandInView): TemplateResult =>
  html`<section class="card hand-in ${isWell && !isOutdated ? '' : 'doubtful'}">
    <h2>${name}</h2>
    <p>
      ${isOutdated ? html`<b>${t('Your code has changed since this zip was made. Press Hand In again.')}</b>` : t('Upload this file to your course.')}
    </p>
    <p>${verdict}</p>
    <p class="soft">${t('Made: {0}', time)}</p>
    <div class="buttons">${action('zip', t('Show the Zip'))}</div>
  </section>`;

/** One line that is always there, so that nothing jumps at a save. */
const workLine = ({ isChecking, isOutdated }: LabView): TemplateResult =>
  html`<p class="work">
    ${isChecking ? html`<progress aria-hidden="true"></progress> ${t('Checking your code')}…` : isOutdated ? t('These results are of your older code.') : nothing}
  </p>`;

/** The side bar in a lab: how far the student is, and what to do next. */
@customElement('mm-lab')
export class LabElement extends LitElement {
  static override styles = [
    baseStyles,
    css`
      main,
      section,
      [role='status'] {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.6em;
      }
      main {
        box-sizing: border-box;
        min-height: 100vh;
        align-content: start;
        padding: 4px 12px 12px;
        background: var(--vscode-sideBar-background);
        line-height: 1.4;
      }
      h1 {
        font-weight: normal;
      }
      summary {
        cursor: pointer;
        font-weight: 600;
      }
      .bar {
        float: right;
        width: 25%;
        height: 0.5em;
        margin-top: 0.45em;
        border: 1px solid var(--line);
        border-radius: 1em;
        background: linear-gradient(to right, var(--vscode-testing-iconPassed) var(--done), transparent 0);
      }
      details li {
        display: flex;
        gap: 0.4em;
        align-items: baseline;
      }
      .hints ol {
        padding-left: 1.4em;
        list-style: decimal;
      }
      /* It stays in the page while it is empty, so that a screen reader speaks the first hint. */
      .hints ol:not(:has(li)) {
        margin-top: -0.6em;
      }
      .hints li + li {
        margin-top: 0.5em;
      }
      code {
        font-family: var(--vscode-editor-font-family);
        overflow-wrap: anywhere;
      }
      .link {
        min-height: 24px;
        padding: 0;
        border: 0;
        background: none;
        color: var(--vscode-textLink-foreground);
        text-align: left;
      }
      .failure {
        border-left: 0.25em solid var(--bad);
      }
      .unknown {
        border-left-color: var(--vscode-editorWarning-foreground);
      }
      .doubtful {
        border-left: 0.25em solid var(--vscode-editorWarning-foreground);
      }
      .work {
        min-height: 1.4em;
        margin-block: -0.3em;
      }
      progress {
        width: 2.5em;
        accent-color: var(--vscode-progressBar-background);
      }
      /* No result of older code may look like a pass. */
      .outdated {
        filter: grayscale(1);
      }
      .main-buttons > * {
        flex: auto;
      }
      pre {
        white-space: pre-wrap;
      }
    `,
  ];

  @property({ attribute: false }) view!: LabView;

  protected override render(): TemplateResult {
    const { title, isChecking, isOutdated, obstacle, parts, failure, next, hints, handIn, notes } = this.view;
    const hintsAreForNext = hints?.method === next?.name;
    const isDone = this.view.isDone && !isOutdated;
    return html`<main aria-busy=${isChecking}>
      <h1 class="soft">${title}</h1>
      <div class="buttons main-buttons">
        ${action('run', t('Run'))} ${action('check', t('Check'))}
        ${action('handIn', t('Hand In'), isDone ? 'primary' : '')}
      </div>
      <div aria-live="polite">${workLine(this.view)}</div>
      <div class=${isOutdated ? 'outdated' : ''}>${parts.map(part)}</div>
      <div role="status">
        ${
          obstacle
            ? html`<section class="card failure">
                <p>${obstacle.message}</p>
                <div class="buttons">
                  ${obstacle.remedies.map((label, index) => intentButton({ type: 'labRemedy', index }, label))}
                </div>
              </section>`
            : nothing
        }
        ${failure ? failureCard(failure) : nothing}
        ${isDone ? html`<p class="card">✓ ${t('Every required method passes. You can hand in.')}</p>` : nothing}
      </div>
      ${hints && !hintsAreForNext ? hintsCard(hints) : nothing} ${handIn ? handInCard(handIn) : nothing}
      ${
        next
          ? html`<section class="card next">
              <h2>${t('Next to write')}</h2>
              ${methodLink(next.name)}
              <p>${next.task}</p>
            </section>`
          : nothing
      }
      ${hints && hintsAreForNext ? hintsCard(hints) : nothing} ${notes.map((note) => html`<p class="soft">${note}</p>`)}
      <div class="buttons">${action('try', t('Try the Finished Game'))}</div>
    </main>`;
  }
}
