import { css } from 'lit';

/** The colour board is the toy's: no wood, and a small plate of key pegs beside each row. */
export const colorBoardStyles = css`
  .colors .top {
    padding-bottom: calc(var(--cell) * 0.08);
  }
  .colors .top .figure {
    --piece: calc(var(--cell) * 0.8);
  }
  .colors .top > .block:not(.active) {
    background: radial-gradient(closest-side, var(--portrait) 94%, transparent);
  }
  .colors .message:not(.loud) {
    inset: 14% 4%;
    color: var(--ink);
    background: var(--socket);
    border: 1px solid var(--edge);
  }
  .colors [role='row']:not(.top) > .block {
    width: calc(var(--cell) * var(--judge-column));
  }
  .colors [role='row']:not(.top) > .block > .figure {
    --piece: calc(var(--cell) * 0.76);
  }
  .colors :is(.stamp, .tick) {
    margin-bottom: 0;
  }
  .colors .block .stamp .figure {
    --piece: calc(var(--cell) * 0.44);
  }
  .colors .tick {
    width: 72%;
  }
  .colors .hole {
    --piece: calc(var(--cell) * 0.8);
  }

  .keys {
    --hole: calc(var(--cell) * var(--key-hole));
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--hole));
    grid-auto-rows: var(--hole);
    margin: auto;
    padding: calc(var(--cell) * 0.04);
    border-radius: calc(var(--cell) * 0.18);
  }
  .judged .keys {
    background: var(--key-plate);
    forced-color-adjust: none;
  }
  .keys [role='gridcell'] {
    --piece: calc(var(--cell) * 0.56);
    border-radius: 50%;
  }
  .keys .sky.vacant::before {
    width: max(4px, calc(var(--cell) * 0.12));
  }
  .judged .keys .sky.vacant::before {
    width: calc(var(--cell) * 0.15);
    height: 2px;
    background: var(--ink);
  }
  .keys :is(.cursor, .marked)::after {
    inset: -2px;
    border-width: 2px;
  }
`;
