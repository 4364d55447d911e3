/** Two headings in decisions.csv with one key are the same column. An apostrophe in front only keeps off a formula. */
export const headingKey = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[\s\p{Cc}_-]|\(\)/gu, '')
    .replace(/^'+/, '');
