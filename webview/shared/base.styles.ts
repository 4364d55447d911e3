import { css } from 'lit';

export const baseStyles = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ol,
  ul,
  dl,
  dd,
  figure {
    margin: 0;
    padding: 0;
  }
  h1,
  h2,
  h3 {
    font-size: 1em;
  }
  ol,
  ul {
    list-style: none;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button {
    font: inherit;
    color: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:disabled {
    cursor: default;
    opacity: 0.45;
  }
  .button {
    min-height: 26px;
    padding: 0.3em 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.45em;
    background: var(--surface);
    overflow-wrap: normal;
  }
  .button:hover:enabled {
    background: var(--socket);
    border-color: var(--accent);
  }
  .button.primary,
  .button[aria-pressed='true'] {
    color: var(--vscode-button-foreground);
    background: var(--vscode-button-background, var(--paper));
    border-color: var(--vscode-button-border, transparent);
    font-weight: 600;
  }
  .button.primary:hover:enabled,
  .button[aria-pressed='true']:hover:enabled {
    background: var(--vscode-button-hoverBackground, var(--paper));
  }
  .button.quiet:not([aria-pressed='true']) {
    border-color: var(--edge);
    background: none;
  }
  .button.quiet:hover:enabled {
    background: var(--socket);
  }
  .button.quiet[aria-pressed='true'] {
    color: var(--ink);
    background: var(--current-row);
  }
  .icon {
    display: block;
    width: 1.4em;
    height: 1.4em;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .worded {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }
  .worded .icon {
    flex: none;
    margin: 0;
  }
  /* High contrast has no fill to show these. */
  .button.primary {
    box-shadow: inset 0 0 0 2px var(--edge);
  }
  .button[aria-pressed='true'] {
    box-shadow: inset 0 -4px 0 var(--edge);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .screen {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: var(--screen-height, 100vh);
    padding: 8px;
  }
  .card {
    padding: 0.7em 0.9em;
    border: 1px solid var(--edge);
    border-radius: 0.8em;
    background: var(--surface);
  }
  .soft {
    color: var(--soft-ink);
  }
  .problem {
    padding-left: 0.6em;
    border-left: 0.25em solid var(--bad);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
