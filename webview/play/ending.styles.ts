import { css } from 'lit';

export const endingStyles = css`
  .ending {
    --rule: color-mix(in srgb, var(--line) 50%, var(--edge));
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    padding: 0.9em;
    border: 1px solid var(--rule);
    text-align: center;
  }
  .ending.won {
    border-color: var(--gold);
    background: linear-gradient(color-mix(in srgb, var(--gold) 17%, var(--paper)), transparent 11em) var(--surface);
    box-shadow: inset 0 0 0 1px var(--gold);
  }
  .result {
    display: grid;
    justify-items: center;
    gap: 0.45em;
  }
  .result h2 {
    font-size: min(1.6em, 9.5cqw);
    line-height: 1.15;
    text-wrap: balance;
  }
  .result .help {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 1em;
    font-size: 0.95em;
    text-wrap: balance;
  }
  .emblem {
    display: grid;
    width: 1.9em;
    height: 1.9em;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: var(--socket);
    font-size: 1.8em;
  }
  .emblem .icon {
    width: 1.2em;
    height: 1.2em;
  }
  .won .emblem {
    color: #4a2c12;
    background: var(--gold);
    box-shadow:
      inset 0 -0.1em 0 #0002,
      0 0 0 0.16em color-mix(in srgb, var(--gold) 30%, transparent);
    forced-color-adjust: none;
  }
  .secret {
    --piece: min(2.9em, 88cqw / var(--pegs));
    display: grid;
    justify-items: center;
    gap: 0.3em;
  }

  /* Two to a line below the main one. An odd one out has a line to itself. */
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4em;
  }
  .actions .button {
    padding: 0.45em 0.3em;
  }
  .actions .button:not(.primary, :hover) {
    background: var(--paper);
  }
  .actions .primary,
  .actions :nth-child(2):nth-last-child(odd) {
    grid-column: 1 / -1;
  }
  .actions .button.primary {
    padding-block: 0.6em;
    font-size: 1.1em;
  }

  /* For someone who plays on, the main action is the tray's. */
  .side:has(.tray) .actions .button.primary {
    padding-block: 0.45em;
    border-color: var(--line);
    color: inherit;
    background-color: var(--paper);
    box-shadow: none;
    font: inherit;
  }

  .record {
    display: grid;
    gap: 0.4em;
    padding-top: 0.6em;
    border-top: 1px solid var(--rule);
  }
  .record dl {
    display: flex;
    justify-content: space-around;
    gap: 0.5em;
  }
  .record dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }
  .record dd {
    font-size: 1.7em;
    font-weight: 700;
    line-height: 1.1;
  }
  .record dt,
  .record h3,
  .spread {
    font-size: max(11px, 0.85em);
  }
  .record h3 {
    margin-top: 0.4em;
    text-align: start;
  }
  .spread {
    display: flex;
    gap: 2px;
    white-space: nowrap;
  }
  .spread li {
    position: relative;
    flex: 1 1 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    min-width: 0;
    height: 6.4em;
  }
  .column {
    width: 82%;
    height: max(2px, var(--share) * 3.4em);
    border-radius: 0.25em 0.25em 0 0;
    background: color-mix(in srgb, var(--ink) 45%, var(--paper));
    forced-color-adjust: none;
  }
  .tries {
    display: grid;
    place-items: center;
    width: 100%;
    height: 1.5em;
    margin-top: 2px;
    border-radius: 0.4em;
  }
  .tries .icon {
    width: 1.1em;
    height: 1.1em;
  }
  .own {
    font-weight: 700;
  }
  .own .column {
    background: var(--accent);
  }
  .own .tries {
    color: var(--paper);
    background: var(--ink);
    forced-color-adjust: none;
  }

  .fresh {
    animation: appear calc(var(--motion) * 0.3s) ease-out;
  }
  .fresh.won .emblem {
    animation: pop calc(var(--motion) * 0.6s) calc(var(--motion) * 0.15s) backwards cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .fresh .secret .piece {
    animation: turn calc(var(--motion) * 0.35s) calc(var(--motion) * (0.25s + var(--place, 0) * 0.11s)) backwards;
  }
  .secret .piece:nth-child(2) {
    --place: 1;
  }
  .secret .piece:nth-child(3) {
    --place: 2;
  }
  .secret .piece:nth-child(n + 4) {
    --place: 3;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -30deg;
    }
  }
  @keyframes turn {
    from {
      scale: 0 1;
    }
  }

  .celebration {
    --piece: var(--cell);
    position: absolute;
    inset: 0;
    z-index: 3;
    display: flex;
    overflow: hidden;
    pointer-events: none;
  }
  .celebration span {
    flex: 1;
    min-width: 0;
    opacity: 0;
    animation: var(--flight) calc(var(--motion) * 1.5s) calc(var(--motion) * var(--lag) * 0.85s) ease-in;
  }
  .rising {
    --flight: rise;
    align-items: end;
  }
  .falling {
    --flight: fall;
    align-items: start;
  }
  .falling i {
    display: block;
    width: calc(var(--cell) * 0.16);
    height: calc(var(--cell) * 0.28);
    border-radius: 2px;
    background: var(--tint);
  }
  @keyframes rise {
    from {
      opacity: 1;
      translate: 0 100%;
    }
    to {
      opacity: 0.9;
      translate: 0 calc(var(--cell) * var(--down) * -1);
      rotate: 14deg;
    }
  }
  @keyframes fall {
    from {
      opacity: 1;
      translate: 0 -100%;
    }
    to {
      opacity: 0.9;
      translate: 0 calc(var(--cell) * var(--down));
      rotate: calc(var(--lag) * 1400deg - 700deg);
    }
  }
`;
