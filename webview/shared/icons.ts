import { html, nothing, svg, type TemplateResult } from 'lit';

/** Strokes on a grid of 16. */
const PATHS = {
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H6',
  redo: 'm10 3 3 3-3 3m3-3H6.5a3.5 3.5 0 0 0 0 7H10',
  coach: 'M6 11.5c0-2-2-2.5-2-5.5a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5zm.5 2.5h3',
  more: 'M3 8h.5M7.75 8h.5M12.5 8h.5',
  copyRow: 'M2.5 2.5h11v3h-11zM8 7.5v6m-2.5-2.5L8 13.5l2.5-2.5',
  remove: 'M5.5 3.5h9v9h-9L1.5 8zm2.5 2.5 4 4m0-4-4 4',
  hold: 'M5.5 2h5l-.7 1v3.2l2.2 2.8H4l2.2-2.8V3zM8 9v5.5',
  lock: 'M3.5 7.5h9v6h-9zm2 0V5a2.5 2.5 0 0 1 5 0v2.5',
  crossOut: 'M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM4 12l8-8',
  keys: 'M1.5 4h13v8h-13zM4 6.75h.1m2.55 0h.1m2.5 0h.1m2.55 0h.1M5 9.5h6',
  trophy: 'M4.5 2.5h7V6a3.5 3.5 0 0 1-7 0zm0 1H2c0 2.5 1 3.7 2.8 4m6.7-4H14c0 2.5-1 3.7-2.8 4M8 9.5v4m-2.8 0h5.6',
  hourglass: 'M4 2h8M4 14h8M5 2c0 4 3 4 3 6s-3 2-3 6m6-12c0 4-3 4-3 6s3 2 3 6',
  flag: 'M4 14V2.5c3-1.5 5 1.8 8.5 0v6c-3.5 1.8-5.5-1.5-8.5 0',
  close: 'm4 4 8 8m0-8-8 8',
};

export const icon = (name: keyof typeof PATHS): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${PATHS[name]} />`}</svg>`;

interface IconButton {
  readonly label: string;
  /** The key that does the same, for the tooltip. */
  readonly key?: string;
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
  /** Whether the label stands beside the icon. */
  readonly isWorded?: boolean;
}

export const iconButton = (
  name: keyof typeof PATHS,
  { label, key, isDisabled = false, isPressed, isWorded = false }: IconButton,
  press: () => void,
): TemplateResult =>
  html`<button
    class="button ${isWorded ? 'worded' : 'quiet'}"
    aria-label=${label}
    title=${key ? `${label} (${key})` : label}
    aria-pressed=${isPressed ?? nothing}
    ?disabled=${isDisabled}
    @click=${press}
  >
    ${icon(name)}${isWorded ? label : nothing}
  </button>`;
