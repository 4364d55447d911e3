import { css } from 'lit';

/** The colour board is the toy's: no wood, and a small plate of key pegs beside each row. */
export const colorBoardStyles = css`
  .colors .top > .block {
    border-radius: 50%;
    background: var(--portrait);
    scale: 0.88;
  }
  .colors .top > .active {
    box-shadow: 0 0 0 calc(var(--ring) * 1.2) #d98b00;
  }
  .colors .top > .active::before {
    top: -9%;
    right: -9%;
    z-index: 1;
    width: 38%;
    background: #d98b00;
  }
  .colors .top .figure {
    --piece: calc(var(--cell) * 0.86);
  }
  .colors .message:not(.loud) {
    inset: 0;
    color: var(--ink);
    background: none;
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

  .key-plate {
    --hole: calc(var(--cell) * var(--key-hole));
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--hole));
    grid-auto-rows: var(--hole);
    margin: auto;
    padding: calc(var(--cell) * 0.04);
    border-radius: calc(var(--cell) * 0.18);
  }
  .judged .key-plate {
    background: var(--key-plate);
    forced-color-adjust: none;
  }
  .key-plate [role='gridcell'] {
    --piece: calc(var(--cell) * 0.56);
    border-radius: 50%;
  }
  /* The plate says that the row is judged, so an empty hole needs no dash. */
  .key-plate .sky.vacant:not(.pressable)::before {
    width: max(4px, calc(var(--cell) * 0.12));
    height: auto;
    aspect-ratio: 1;
    border-radius: 50%;
  }
  .judged .key-plate .sky.vacant:not(.pressable)::before {
    background: var(--key-hole-ink);
  }
  .key-plate :is(.cursor, .marked)::after {
    inset: -2px;
    border-width: 2px;
  }
`;
