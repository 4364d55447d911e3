import { css } from 'lit';

export const liveStyles = css`
  /* The striped frame is what tells it from the real game at a glance. */
  main {
    --board-height: 56vh;
    --text: clamp(13px, 1.3vw, 20px);
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    height: 100vh;
    min-height: 560px;
    padding: 8px;
    border: 6px solid;
    border-image: repeating-linear-gradient(45deg, var(--gold) 0 10px, #333 10px 20px) 6;
    font-size: var(--text);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
    justify-content: space-between;
  }
  h1 {
    font-size: 1.15em;
  }
  h1 span {
    font-weight: normal;
  }
  .boards {
    display: flex;
    gap: 0.5em;
  }
  section {
    flex: 1;
    container-type: inline-size;
    text-align: center;
  }
  mm-board {
    --cell: min(100cqw / var(--across), max(26px, (var(--board-height) - 7 * var(--text)) / (var(--down) + 0.4)));
    margin: 0 auto;
  }
  .two mm-board {
    --marked: var(--bad);
  }
  .two .tray {
    display: none;
  }
  .stale mm-board {
    filter: grayscale(0.8);
  }
  .tray {
    --piece: 2.2em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    margin-top: 0.3em;
  }
  .tray button {
    display: flex;
    align-items: end;
    padding: 0.15em 0.3em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--surface);
    touch-action: none;
  }
  .step {
    margin-top: 0.3em;
    padding: 0.5em;
    background: var(--current-row);
  }
  /* Most calls are over before it would be seen, and must not make the log jump. */
  .running {
    animation: wait 300ms step-end;
  }
  @keyframes wait {
    from {
      position: absolute;
      visibility: hidden;
    }
  }
  aside {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
  }
  .calls,
  .keys {
    font-size: 0.9em;
  }
  .log {
    flex: 1 1 0;
    min-height: 6em;
    overflow-y: auto;
  }
  article + article {
    margin-top: 0.5em;
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }
  pre {
    margin: 0.2em 0;
    font-family: var(--vscode-editor-font-family);
    white-space: pre-wrap;
  }
  @media (min-aspect-ratio: 1.15) and (min-width: 700px), (max-height: 620px) and (min-width: 460px) {
    main {
      --board-height: 92vh;
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / 3fr 2fr;
      min-height: 0;
    }
    header,
    main > p {
      grid-column: 1 / -1;
    }
    .boards,
    aside {
      grid-row: 3;
    }
  }
  /* On a laptop with the bottom panel open, what a call said matters more than the help. */
  @media (max-height: 620px) and (min-width: 460px) {
    main {
      grid-template-columns: 1fr 1fr;
    }
    .keys {
      display: none;
    }
    aside .button {
      padding-inline: 0.4em;
      font-size: 0.9em;
    }
  }
`;
