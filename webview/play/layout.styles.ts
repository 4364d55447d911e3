import { css } from 'lit';

/** One length, --cell, is fitted to the room there is. Everything else, the text too, follows it. */
export const layoutStyles = css`
  :host {
    display: block;
    min-width: 0;
  }
  .toolbar {
    container-type: inline-size;
  }
  nav,
  nav .buttons {
    gap: 0.1em;
  }
  nav {
    justify-content: center;
    font-size: clamp(12px, min(1.9vh, 2cqw), 20px);
  }
  nav .button {
    padding-inline: clamp(0.35em, 4cqw - 14px, 0.8em);
  }
  .stage {
    flex: 1;
    container-type: size;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  /* An ending below the board may need a scroll bar, which would move the board. */
  @media (max-width: 520px) {
    .stage {
      scrollbar-gutter: stable;
    }
  }

  .table {
    /* The height of all that stands below the board. Nothing stands above it, so an ending does not move it. */
    --around: 260px;
    --smallest: 34px;
    --cell: min(100cqw / var(--across), max(var(--smallest), (100cqh - var(--around)) / var(--down)));
    /* A tall board scrolls by itself, so that the tray and what is said stay in view. */
    --tallest: max(var(--cell) * 5, 100cqh - var(--around));
    display: grid;
    grid-template: 'board' auto 'tray' auto 'notice' auto 'outcome' auto 'judge' auto 'standings' auto / minmax(
        0,
        max(var(--cell) * var(--across), 440px)
      );
    justify-content: center;
    gap: 6px;
    font-size: clamp(12px, var(--cell) * 0.2, 22px);
  }
  .board {
    grid-area: board;
    position: relative;
    justify-self: center;
  }
  .side {
    display: contents;
  }
  .judge {
    grid-area: judge;
  }
  .plain {
    --around: 240px;
  }
  .ended .judge,
  .plain .standings,
  .keys {
    display: none;
  }
  .tray {
    grid-area: tray;
  }
  .outcome {
    grid-area: outcome;
  }
  /* Someone who plays on after the ending needs the room for the tray. */
  .side:has(.tray) .emblem {
    display: none;
  }
  /* The coach has the lower part of a narrow column, so the rows get nearly all of the rest. */
  @media (max-width: 639px) {
    .coached {
      --around: 120px;
      --smallest: 26px;
    }
    .coached .judge,
    .coached .standings {
      display: none;
    }
  }
  .notice {
    grid-area: notice;
  }
  .standings {
    grid-area: standings;
  }
  .judge,
  .standings {
    padding-block: 0.35em;
  }
  /* Below the board there is little room, so the actions come before what may need scrolling. */
  .emblem {
    display: none;
  }
  .record {
    order: 1;
  }

  @container (min-width: 440px) and (min-aspect-ratio: 4 / 5) {
    .table {
      /* The side gives way before the board does. */
      --spare: calc(100cqw - 20px - 100cqh * var(--across) / var(--down));
      --side: clamp(min(240px, 42cqw), min(var(--spare), 52cqh), 520px);
      --cell: min((100cqw - var(--side) - 20px) / var(--across), max(28px, 100cqh / var(--down) - 0.3px));
      --tallest: max(var(--cell) * 5, 100cqh - var(--cell) * 0.3);
      grid-template: 'board side' auto / auto var(--side);
      gap: 0 min(20px, 2cqw);
      font-size: clamp(12px, var(--side) * 0.045, 23px);
    }
    .side {
      grid-area: side;
      display: flex;
      flex-direction: column;
      gap: 0.8em;
    }
    .outcome:not(.ending) {
      margin-bottom: -0.8em;
    }
    .record {
      order: 0;
    }
    .judge,
    .standings {
      padding-block: 0.7em;
    }
    .judge {
      --piece: min(4em, var(--side) * 0.18);
      min-height: 6.4em;
    }
    .judge strong {
      display: block;
      font-size: 1.2em;
    }
    .tray {
      --slot: calc(var(--side) / var(--per-line));
      flex-direction: column;
    }
    .tray .pegs {
      --piece: min(var(--slot) * 0.86, 4.8em);
    }
    .tray .buttons {
      align-self: stretch;
    }
    .tray .button {
      flex: auto;
      padding: 0.5em 0.4em;
    }
    .aids {
      align-self: stretch;
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0.4em;
    }
    .aids .button.worded {
      flex-direction: row;
      gap: 0.4em;
      padding-block: 0.3em;
    }
    .notice {
      min-height: 4.2em;
      font-size: 1.08em;
      text-align: start;
    }
    @container (min-height: 520px) {
      .table:not(.ended) .keys {
        display: block;
      }
      .plain .standings {
        display: flex;
      }
      .emblem {
        display: grid;
      }
    }
  }
`;
