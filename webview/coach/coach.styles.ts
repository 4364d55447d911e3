import { css } from 'lit';

export const coachStyles = css`
  aside {
    --piece: 1.7em;
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    height: 100%;
    padding: 8px;
    border-left: 1px solid var(--line);
    font-size: clamp(13px, min(1.35vw, 2.1vh), 21px);
  }
  aside > .buttons .button {
    flex: auto;
    padding-inline: 0.5em;
  }
  section {
    flex: 1;
    overflow: hidden auto;
    padding: 3px;
    scrollbar-width: thin;
  }
  section:focus-visible {
    outline-offset: -2px;
  }
  section,
  .stack {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    position: relative;
  }
  .stack:not(:has(> :not(.unseen))) {
    margin-block: -0.3em;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em 0.8em;
  }
  .large {
    font-size: 1.45em;
  }
  .big-pieces {
    --piece: 2.5em;
  }
  .code {
    flex-wrap: wrap;
  }
  .card.problem,
  .possible {
    border-left: 0.3em solid var(--bad);
  }
  .possible {
    border-left-color: var(--vscode-testing-iconPassed);
  }
  .hint,
  .why {
    border: 1px solid var(--accent);
  }
  .link {
    margin-left: auto;
    padding: 0.2em 0;
    border: 0;
    background: none;
    font-size: 0.9em;
    text-decoration: underline;
    white-space: nowrap;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }

  table {
    width: 100%;
    border-spacing: 0;
  }
  caption {
    padding-block: 0.2em 0.4em;
    font-weight: 600;
    text-align: start;
  }
  th,
  td {
    padding: 0.1em 0.5em 0.1em 0;
    text-align: start;
  }
  th {
    color: var(--soft-ink);
    font-weight: 400;
    white-space: nowrap;
  }
  .chart td:nth-child(2),
  .places td {
    width: 100%;
  }
  tr:has(.link) th {
    vertical-align: top;
    padding-top: 0.2em;
  }
  .chart .marks {
    --piece: 1.45em;
  }
  .places td {
    padding-block: 0.2em;
  }
  .bar:has(.link) {
    flex-wrap: wrap;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0 0.4em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .bar span {
    width: max(2px, var(--share) * (100% - 3.4em));
    height: 0.95em;
    border-radius: 0.2em;
    background: var(--vscode-charts-blue);
    forced-color-adjust: none;
  }
  .bar.warm span {
    background: #d98b00;
  }
  .codes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1em;
    padding-block: 0.2em 0.4em;
  }

  .pairing {
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: center;
    gap: 0.15em 0.7em;
  }
  .pairing svg {
    grid-column: 2;
    height: calc(var(--piece) * 1.2);
    fill: none;
  }
  .pairing .code {
    flex-wrap: nowrap;
  }
  .pairing .exact {
    stroke: #ff7a1a;
    stroke-width: 1.3;
  }
  .pairing .misplaced {
    stroke: var(--ink);
    stroke-width: 0.7;
    stroke-dasharray: 1.4 1;
  }
  .steps {
    padding-left: 1.4em;
    list-style: decimal;
  }
  .verdicts {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0.5em;
  }
  .verdicts li {
    display: grid;
    justify-items: center;
    gap: 0.2em;
  }
  .figure {
    --piece: 2.4em;
    border-radius: 28%;
    background: #fff3c4;
  }

  .role {
    display: flex;
    align-items: center;
    gap: 0.3em 0.7em;
  }
  .slots {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--piece) * 0.1);
  }
  .slots button {
    display: grid;
    place-content: center;
    width: var(--piece);
    height: var(--piece);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 28%;
    background: var(--surface);
  }

  .figures.card {
    padding: 0.5em;
  }
  .figures td {
    padding: 0.2em;
  }
  .figures:not(.histogram) td,
  .head {
    text-align: center;
  }
  .figures small,
  .head span {
    display: block;
    white-space: nowrap;
    font-size: 0.8em;
  }
  .figures .button {
    width: 100%;
    padding-inline: 0.3em;
    white-space: normal;
  }
  .head {
    padding: 0 0.15em;
    font-size: 0.92em;
  }
  .histogram td {
    width: 30%;
    font-size: 0.85em;
  }
`;
