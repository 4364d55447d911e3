import { css } from 'lit';

export const boardStyles = css`
  :host {
    --piece: calc(var(--cell) * 0.86);
    --round: calc(var(--cell) * 0.2);
    --ring: max(2px, calc(var(--cell) * 0.05));
    display: block;
    width: calc(var(--cell) * var(--across));
    padding: calc(var(--cell) * 0.13);
    border: 1px solid var(--edge);
    border-radius: calc(var(--round) * 1.5);
    background: var(--surface);
    box-sizing: border-box;
    user-select: none;
  }
  [role='grid'] {
    position: relative;
    max-height: calc(min(var(--cell) * (var(--down) - 0.3), var(--tallest, 100000px)) + 1px);
    overflow: hidden auto;
    overflow-anchor: none;
    scrollbar-width: thin;
    outline: none;
  }
  /* Where there is a cursor, that shows the focus. */
  [aria-readonly='true']:focus-visible,
  [role='grid']:not([aria-activedescendant]):focus-visible {
    border-radius: var(--round);
    outline: 1px solid var(--soft-ink);
    outline-offset: calc(var(--cell) * 0.12);
  }
  [role='row'] {
    display: flex;
    height: var(--cell);
    border-radius: var(--round);
  }
  /* Rows that are not drawn keep their room. */
  [role='row']:not(.top) {
    margin-top: calc(var(--cell) * var(--gap));
  }
  [role='grid']::after {
    content: '';
    display: block;
    height: calc(var(--cell) * var(--gap));
  }
  .top {
    position: sticky;
    top: 0;
    z-index: 2;
    border-radius: 0;
    background: var(--surface);
  }
  /* A puzzle's clues are one panel, ruled off from the player's rows. */
  [role='row'].given {
    border-radius: 0;
    background: var(--socket);
  }
  .given[aria-rowindex='2'] {
    border-radius: var(--round) var(--round) 0 0;
  }
  .last-given {
    box-shadow: inset 0 -2px var(--soft-ink);
  }
  .given .block {
    --wood: none;
  }
  .lock {
    color: var(--soft-ink);
    font-size: calc(var(--cell) * 0.26);
  }
  .current {
    background: var(--current-row);
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  .solved {
    background: var(--won-row);
    box-shadow: inset 0 0 0 var(--ring) var(--gold);
  }
  .number {
    flex: none;
    display: grid;
    place-items: center;
    width: calc(var(--cell) * 0.5);
    color: var(--soft-ink);
    font-size: max(10px, calc(var(--cell) * 0.27));
    font-weight: 600;
    white-space: nowrap;
  }
  .columns {
    display: flex;
    color: var(--soft-ink);
    font-size: max(10px, calc(var(--cell) * 0.27));
    font-weight: 600;
    text-align: center;
  }
  .columns span:not(.number) {
    width: var(--cell);
  }
  .hundreds .number {
    font-size: calc(var(--cell) * 0.23);
  }
  .current .number,
  .solved .number {
    color: var(--ink);
    font-weight: 800;
  }
  [role='gridcell'] {
    position: relative;
    flex: none;
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--cell);
    border-radius: var(--round);
  }
  :host([playable]) :is(.hole, :not(.given) > .block),
  .pressable {
    cursor: pointer;
  }
  :host([playable]) [data-draggable] {
    cursor: grab;
    touch-action: none;
  }
  :where(.animals) .block:where(:not(.bare)) {
    background: var(--wood);
  }
  .block .figure {
    --piece: calc(var(--cell) * 0.9);
  }

  .hole.vacant::before,
  .sky.vacant::before {
    content: '';
  }
  .hole.vacant::before {
    width: 62%;
    height: 62%;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: var(--socket);
    box-shadow: inset 0 calc(var(--cell) * 0.04) calc(var(--cell) * 0.04) #0003;
  }
  [role='gridcell'].sky {
    flex: 1 1 0;
    width: auto;
    min-width: 0;
  }
  .sky.vacant::before {
    width: max(4px, calc(var(--cell) * 0.1));
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--line);
  }
  [role='gridcell'].pressable.vacant.sky::before {
    width: 62%;
    height: auto;
    aspect-ratio: 1;
    border: 1px dashed var(--ink);
    border-radius: 50%;
    background: none;
  }
  /* A dash for "judged, and nothing", a dot for "not judged yet". */
  .judged .sky.vacant::before {
    width: calc(var(--cell) * 0.3);
    height: max(3px, calc(var(--cell) * 0.07));
    aspect-ratio: auto;
    border-radius: var(--round);
    background: var(--soft-ink);
  }

  .mark {
    animation: arrive calc(var(--motion) * 0.4s) calc(var(--motion) * var(--order, 0) * 80ms) backwards
      cubic-bezier(0.3, 1.5, 0.6, 1);
  }
  .still .mark {
    animation: none;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(40%) scale(0.3);
    }
  }

  .pile {
    position: relative;
    z-index: 1;
    display: grid;
    place-items: center;
  }
  .pile > * {
    grid-area: 1 / 1;
    display: flex;
  }
  .pile.many > span {
    translate: calc(var(--shift) * var(--cell) * 0.24) calc(var(--shift) * var(--cell) * 0.1);
    scale: 0.8;
  }
  .pile b {
    position: absolute;
    right: -8%;
    bottom: -8%;
    padding: 0 0.3em;
    border-radius: 1em;
    color: #fff;
    background: #a4161a;
    font-size: max(10px, calc(var(--cell) * 0.24));
  }
  .pile .other {
    display: grid;
    place-items: center;
    overflow: hidden;
    border: 1px solid var(--ink);
    border-radius: var(--round);
    background: var(--paper);
    font-size: max(9px, calc(var(--cell) * 0.18));
    overflow-wrap: anywhere;
  }

  .pin {
    position: absolute;
    top: -2%;
    right: -4%;
    z-index: 2;
    display: grid;
    padding: 0.16em;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
    background: var(--paper);
    font-size: max(8px, calc(var(--cell) * 0.2));
  }
  .pin .icon {
    fill: currentColor;
  }

  .stamp {
    display: flex;
    overflow: hidden;
    margin-bottom: 6%;
    border-radius: 50%;
    background: var(--portrait);
  }
  .block .stamp .figure {
    --piece: calc(var(--cell) * 0.52);
  }
  .tick {
    width: 62%;
    margin-bottom: 6%;
    border-radius: 50%;
    background: #14743a;
    fill: none;
    stroke: #fff;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .active {
    background: #fff3c4;
    box-shadow: inset 0 0 0 var(--ring) #d98b00;
  }
  .active::before {
    content: '';
    position: absolute;
    top: 7%;
    right: 7%;
    width: 26%;
    aspect-ratio: 1;
    background: #9a5200;
    clip-path: polygon(50% 0, 63% 34%, 100% 37%, 71% 60%, 81% 97%, 50% 76%, 19% 97%, 29% 60%, 0 37%, 37% 34%);
  }

  .cursor::after,
  .marked::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border: var(--ring) solid var(--accent);
    border-radius: calc(var(--cell) * 0.28);
    pointer-events: none;
  }
  :host([playable]) [role='grid']:not(:focus) .cursor::after {
    border-style: dotted;
  }
  .marked::after {
    border: var(--ring) dashed var(--marked, var(--ink));
  }

  .plank {
    position: relative;
    flex: 1;
    display: flex;
    min-width: 0;
  }
  .plank [role='gridcell'] {
    flex: 1 1 0;
    width: auto;
    min-width: 0;
  }
  /* One plank, so that the sign does not straddle the blocks. */
  .animals .plank:has(.message):not(:has(.bare)) {
    background: #cf9a5c;
    border-radius: calc(var(--cell) * 0.12);
    margin: calc(var(--cell) * 0.02);
  }
  .plank:has(.message):not(:has(.bare)) .block {
    background: none;
  }
  .plank .figure {
    position: relative;
    z-index: 1;
  }
  .message {
    position: absolute;
    inset: 14% 4% 19%;
    display: grid;
    place-items: center;
    padding: 0 0.2em;
    border-radius: calc(var(--cell) * 0.12);
    color: #fff6e6;
    background: #4a2c12;
    font-size: max(11px, calc(var(--cell) * 0.25));
    font-weight: 600;
    line-height: 1.05;
    text-wrap: balance;
    text-align: center;
    pointer-events: none;
  }
  .message.loud {
    inset: 8% 2% 13%;
    color: #2d1a05;
    background: #ffe082;
    font-size: max(11px, calc(var(--cell) * 0.235));
    font-weight: 800;
  }
`;
