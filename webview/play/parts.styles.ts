import { css } from 'lit';

export const partStyles = css`
  kbd {
    min-width: 1.5em;
    padding: 0 0.35em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    color: var(--ink);
    background: var(--paper);
    font-family: inherit;
    text-align: center;
  }

  .judge {
    --piece: 2.7em;
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    align-items: center;
    gap: 0.5em 0.7em;
  }
  .mode {
    font-weight: 600;
    text-wrap: balance;
    word-break: keep-all;
  }
  .judge .mode {
    grid-column: 1 / -1;
    padding-bottom: 0.4em;
    border-bottom: 2px solid var(--gold);
  }
  .judge .piece {
    border-radius: 28%;
    background: #fff3c4;
  }

  .tray {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 0.8em;
  }
  .pegs {
    --piece: clamp(28px, var(--cell) * 0.86, 56px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--piece) * 0.14);
    max-width: calc(var(--piece) * 1.15 * var(--per-line));
  }
  .pegs button {
    position: relative;
    display: flex;
    padding: 0;
    border: 0;
    border-radius: 28%;
    background: none;
    cursor: grab;
    touch-action: none;
    transition: translate calc(var(--motion) * 0.12s);
  }
  .crossed .piece {
    opacity: 0.35;
  }
  .crossed::after {
    content: '';
    position: absolute;
    inset: 46% -4%;
    rotate: -45deg;
    background: var(--ink);
    forced-color-adjust: none;
  }
  .tray .buttons {
    justify-content: center;
  }
  .aids {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.3em;
  }
  .aids .button.worded {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    padding: 0.2em 0.4em;
  }
  .aids .button:not(:hover, [aria-pressed='true']) {
    border-color: color-mix(in srgb, var(--line) 50%, var(--edge));
    background: none;
  }
  .pegs button:hover {
    translate: 0 -2px;
  }
  .pegs kbd {
    position: absolute;
    right: -0.25em;
    bottom: -0.25em;
    font-size: 0.85em;
    font-weight: 600;
  }

  .notice {
    min-height: 2.7em;
    text-align: center;
  }
  .notice .problem {
    display: inline-block;
  }

  .standings {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em 0.8em;
  }
  .standings ol {
    display: flex;
    gap: 0.4em;
  }
  .standings li {
    display: grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    color: #2d1a05;
    background: var(--gold);
    box-shadow: inset 0 -0.12em 0 #0003;
    font-size: 1.15em;
    font-weight: 800;
  }
  .standings li:nth-child(2) {
    background: #d3d6de;
  }
  .standings li:nth-child(3) {
    background: #e2a36b;
  }
  .standings li:nth-child(n + 4) {
    background: #f3ecdd;
  }

  .cheat {
    --piece: 1.6em;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
  }
  .keys summary {
    width: fit-content;
    cursor: pointer;
  }
  .keys dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.35em 0.7em;
    padding-inline: 0.9em;
    font-size: 0.9em;
  }
  .keys dt {
    display: flex;
    justify-content: end;
    align-items: start;
    gap: 0.2em;
    white-space: nowrap;
  }

  .cheats {
    position: absolute;
    z-index: 3;
    width: max-content;
    max-width: 100%;
    padding: 0.5em;
    border-color: var(--accent);
    box-shadow: 0 4px 16px #0006;
  }
`;
