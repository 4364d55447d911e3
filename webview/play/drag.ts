import type { ReactiveControllerHost } from 'lit';
import type { Cell, Peg } from '../../src/protocol';
import { cellOf } from '../board/board';

/** How far a press may wander and still be a click. */
const SLACK = 6;

export type DragSource = { readonly peg: Peg } | { readonly cell: Cell };

interface DragHost extends ReactiveControllerHost {
  readonly renderRoot: HTMLElement | DocumentFragment;
  cellAt(x: number, y: number): Cell | null;
  /** Called for each frame of a drag. */
  dragged?(x: number, y: number, downwards: boolean): void;
  dropped(source: DragSource, x: number, y: number): void;
}

/** Dragging by pointer events, which serve mouse, pen and touch alike. Native drag and drop is unreliable in webviews. */
export class DragController {
  /** The cell under a drag in progress. */
  over: Cell | null = null;
  private ghost: HTMLElement | undefined;

  constructor(private readonly host: DragHost) {}

  readonly begin = (down: PointerEvent): void => {
    const handle = down
      .composedPath()
      .find((node): node is HTMLElement => node instanceof HTMLElement && 'draggable' in node.dataset);
    const piece = handle?.querySelector('.piece');
    if (!handle || !piece || down.button !== 0 || !down.isPrimary) return;
    const cell = cellOf(handle);
    const source = cell ? { cell } : { peg: Number(handle.dataset.peg) };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const stop = (): void => {
      listening.abort();
      this.ghost?.remove();
      this.ghost = undefined;
      this.hover(null);
    };
    let pointer = down;
    const follow = (): void => {
      if (listening.signal.aborted) return;
      if (this.ghost) {
        const { clientX: x, clientY: y } = pointer;
        this.host.dragged?.(x, y, y > down.clientY);
        this.hover(this.host.cellAt(x, y));
      }
      requestAnimationFrame(follow);
    };
    follow();

    window.addEventListener(
      'pointermove',
      (move) => {
        if (!this.ghost && Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) < SLACK) return;
        this.ghost ??= this.lift(piece, handle, down.pointerId);
        this.ghost.style.translate = `calc(${move.clientX}px - 50%) calc(${move.clientY}px - 50%)`;
        pointer = move;
      },
      options,
    );
    window.addEventListener(
      'pointerup',
      (up) => {
        if (this.ghost) {
          swallowClick();
          this.host.dropped(source, up.clientX, up.clientY);
        }
        stop();
      },
      options,
    );
    window.addEventListener('pointercancel', stop, options);
    window.addEventListener(
      'keydown',
      ({ key }) => {
        if (key !== 'Escape' || !this.ghost) return;
        stop();
        window.addEventListener('pointerup', swallowClick, { capture: true, once: true });
      },
      options,
    );
  };

  private lift(piece: Element, handle: HTMLElement, pointerId: number): HTMLElement {
    handle.setPointerCapture(pointerId);
    const ghost = piece.cloneNode(true) as HTMLElement;
    ghost.classList.add('ghost');
    ghost.style.setProperty('--piece', `${Math.max(32, piece.getBoundingClientRect().width * 1.1)}px`);
    this.host.renderRoot.append(ghost);
    return ghost;
  }

  private hover(cell: Cell | null): void {
    if (cell?.x === this.over?.x && cell?.y === this.over?.y) return;
    this.over = cell;
    this.host.requestUpdate();
  }
}

/** Browsers follow the end of a drag with a click on its handle. */
function swallowClick(): void {
  const swallow = (click: Event): void => click.stopPropagation();
  window.addEventListener('click', swallow, { capture: true, once: true });
  setTimeout(() => window.removeEventListener('click', swallow, { capture: true }));
}
