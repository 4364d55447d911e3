/** Brings the page up to a newer one of the same students, and leaves alone what the teacher is typing. */
import { isBox, isTickBox, showStored, storedIn, typedIn, type Box } from './boxes';

function renewBox(box: Box, fresh: Box): void {
  box.placeholder = fresh.placeholder;
  box.ariaLabel = fresh.getAttribute('aria-label');
  const isUntouched = typedIn(box) === storedIn(box);
  // An edit under way still starts from the old text, so that it cannot overwrite the new one unseen.
  if (!isUntouched && box === document.activeElement && box.validity.valid && typedIn(box).trim() !== storedIn(fresh))
    return;
  if (isTickBox(box)) box.defaultChecked = storedIn(fresh) !== '';
  else box.defaultValue = fresh.defaultValue;
  if (isUntouched) showStored(box);
}

/** The dialog is filled only when it is opened. */
function openDialog(page: Document): void {
  const [shown, fresh] = [document.querySelector('dialog'), page.querySelector('dialog')];
  if (!shown || !fresh || shown.open || !fresh.dataset.key || !shown.hasAttribute('data-wanted')) return;
  shown.replaceWith(fresh);
  fresh.showModal();
}

export function renew(html: string): void {
  const page = new DOMParser().parseFromString(html, 'text/html');
  openDialog(page);
  for (const fresh of page.querySelectorAll('[data-live], [data-field]')) {
    const shown = document.getElementById(fresh.id);
    if (isBox(shown)) renewBox(shown, fresh as Box);
    else if (shown && !shown.isEqualNode(fresh)) {
      const hadFocus = shown.contains(document.activeElement);
      const nearby = shown.closest('tr')?.querySelector('input') ?? fresh.querySelector('button');
      shown.replaceWith(fresh);
      if (hadFocus) nearby?.focus();
    }
  }
}
