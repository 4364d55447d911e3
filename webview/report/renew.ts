/** Brings the page up to a newer one of the same students, and leaves alone what the teacher is typing. */

export const typedIn = (input: HTMLInputElement): string =>
  input.type === 'checkbox' ? (input.checked ? 'yes' : '') : input.value;

/** What decisions.csv held when the page was last renewed. */
export const storedIn = (input: HTMLInputElement): string =>
  input.type === 'checkbox' ? (input.defaultChecked ? 'yes' : '') : input.defaultValue;

export function showStored(input: HTMLInputElement): void {
  input.setCustomValidity('');
  if (input.type === 'checkbox') input.checked = input.defaultChecked;
  else input.value = input.defaultValue;
}

function renewInput(input: HTMLInputElement, fresh: HTMLInputElement): void {
  input.placeholder = fresh.placeholder;
  input.ariaLabel = fresh.getAttribute('aria-label');
  const isUntouched = typedIn(input) === storedIn(input);
  // An edit under way still starts from the old text, so that it cannot overwrite the new one unseen.
  if (
    !isUntouched &&
    input === document.activeElement &&
    input.validity.valid &&
    typedIn(input).trim() !== storedIn(fresh)
  )
    return;
  if (input.type === 'checkbox') input.defaultChecked = fresh.defaultChecked;
  else input.defaultValue = fresh.defaultValue;
  if (isUntouched) showStored(input);
}

export function renew(html: string): void {
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const fresh of page.querySelectorAll('[data-live], input[data-field]')) {
    const shown = document.getElementById(fresh.id);
    if (shown instanceof HTMLInputElement) renewInput(shown, fresh as HTMLInputElement);
    else if (shown && !shown.isEqualNode(fresh)) {
      const hadFocus = shown.contains(document.activeElement);
      const nearby = shown.closest('tr')?.querySelector('input') ?? fresh.querySelector('button');
      shown.replaceWith(fresh);
      if (hadFocus) nearby?.focus();
    }
  }
}
