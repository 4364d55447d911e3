import { css } from 'lit';

/** Pieces keep their own colours in every theme; their outlines set them off from any background. */
export const pieceStyles = css`
  .piece {
    flex: none;
    width: var(--piece);
    height: var(--piece);
    user-select: none;
    forced-color-adjust: none;
  }
  .code {
    display: inline-flex;
    gap: calc(var(--piece) * 0.1);
    vertical-align: middle;
  }
  .gap {
    border: 1px dashed var(--line);
    border-radius: 50%;
  }
  .animal {
    padding: calc(var(--piece) * 0.04);
    border-radius: 28%;
    background: var(--tint);
    box-shadow:
      inset 0 calc(var(--piece) * -0.05) 0 #0002,
      0 0 0 1px #2d223344;
  }
  .own-picture {
    object-fit: contain;
  }
  .animal-0 {
    --tint: #cdeeb0;
  }
  .animal-1 {
    --tint: #d3f0ff;
  }
  .animal-2 {
    --tint: #ffe8ef;
  }
  .animal-3 {
    --tint: #fff0b8;
  }
  .color {
    display: grid;
    place-items: center;
    border-radius: 50%;
    color: var(--digit, #14101a);
    background: var(--tint);
    font-size: calc(var(--piece) * 0.54);
    font-weight: 700;
    line-height: 1;
    box-shadow:
      inset 0 calc(var(--piece) * -0.07) 0 #0003,
      inset 0 calc(var(--piece) * 0.05) 0 #fff4,
      0 0 0 1.5px color-mix(in srgb, var(--ink) 75%, var(--paper));
  }
  .color-0 {
    --tint: #d92332;
    --digit: #fff;
  }
  .color-1 {
    --tint: #ffdd2e;
  }
  .color-2 {
    --tint: #1f5fe0;
    --digit: #fff;
  }
  .color-3 {
    --tint: #14843a;
    --digit: #fff;
  }
  .color-4 {
    --tint: #17141c;
    --digit: #fff;
  }
  .color-5 {
    --tint: #fff;
  }
  .color-6 {
    --tint: #ff9326;
  }
  .color-7 {
    --tint: #8437c9;
    --digit: #fff;
  }
  .color-8 {
    --tint: #ffa6d0;
  }
  .color-9 {
    --tint: #3fe0e8;
  }
  .key {
    width: calc(var(--piece) * 0.48);
    height: calc(var(--piece) * 0.48);
    border-radius: 50%;
    box-shadow: 0 0 0 1px #17141c;
  }
  .key.exact {
    background: radial-gradient(circle at 34% 30%, #6d6878, #17141c 42%);
  }
  .key.misplaced {
    background: #fff;
  }
  .marks {
    display: inline-flex;
    align-items: center;
    vertical-align: middle;
  }
  .marks.key-ground {
    gap: calc(var(--piece) * 0.18);
    padding: calc(var(--piece) * 0.16);
    border-radius: var(--piece);
  }
  .dash {
    background: linear-gradient(var(--soft-ink) 0 0) center / 36% 2px no-repeat;
  }
  .key-ground .dash {
    width: calc(var(--piece) * 0.48);
    height: calc(var(--piece) * 0.48);
    background: radial-gradient(closest-side, var(--key-hole-ink) 42%, transparent 52%);
  }
  .key-ground {
    background: var(--key-plate);
    forced-color-adjust: none;
  }
  .ghost {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 9;
    filter: drop-shadow(0 6px 6px #0007);
    pointer-events: none;
  }
`;
