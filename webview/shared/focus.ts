/** Keeps the keyboard somewhere useful. Left on the bare page, it shows no ring and a screen reader loses its place. */

/** The focused element, through any shadow roots, or null for the bare page. */
export function focusedElement(): HTMLElement | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element instanceof HTMLElement && element !== document.body ? element : null;
}

export const isUsable = (element: HTMLElement): boolean => element.isConnected && !element.matches(':disabled');

/** Waits for the page to have the focus: taking it would interrupt someone who is typing in save.txt or the palette. */
export function whenFocused(take: () => void): void {
  if (document.hasFocus()) take();
  else window.addEventListener('focus', take, { once: true });
}

/** After the palette, VS Code gives the focus back to the page but not to the element that had it. */
export function restoreFocusOnReturn(otherwise: () => void): void {
  let last: EventTarget | undefined;
  document.addEventListener('focusout', (event) => (last = event.composedPath()[0]));
  window.addEventListener('focus', () => {
    if (focusedElement()) return;
    if (last instanceof HTMLElement && isUsable(last)) last.focus({ preventScroll: true });
    else otherwise();
  });
}
