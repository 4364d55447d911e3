/** HTML and XML in which every value is text, unless it is markup made here. */
export class Markup {
  constructor(readonly source: string) {}
}

type Value = Markup | string | number | false | undefined | null | readonly Value[];

/** XML cannot hold most control characters, nor half a surrogate pair, even escaped. */
const escape = (text: string): string =>
  text
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function sourceOf(value: Value): string {
  if (value instanceof Markup) return value.source;
  if (typeof value === 'string' || typeof value === 'number') return escape(String(value));
  return value ? value.map(sourceOf).join('') : '';
}

export const markup = (parts: TemplateStringsArray, ...values: Value[]): Markup =>
  new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(''));
