/**
 * A button marked `data-once` does what cannot be done twice, and is often gone by the second click of a double
 * click. That click is dropped wherever it lands, and selects no text.
 */
export function dropSecondClicks(): void {
  let isArmed = false;
  const onMouse = (event: MouseEvent): void => {
    if (event.detail > 1 && isArmed) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click')
      isArmed = event.composedPath().some((node) => node instanceof HTMLElement && 'once' in node.dataset);
  };
  window.addEventListener('mousedown', onMouse, true);
  window.addEventListener('click', onMouse, true);
}
