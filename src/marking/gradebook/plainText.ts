/** One of our own pages as text. Their markup escapes every < and & of a student's, so it needs no parser. */

const UNSEEN = /<(head|style|script|svg)\b[^]*?<\/\1>/g;
const BLOCK =
  /<\/?(p|div|h\d|li|ul|ol|tr|table|section|article|header|main|figure|figcaption|details|summary|br)\b[^>]*>/g;

const flowed = (html: string): string =>
  html
    .replace(/\s+/g, ' ')
    .replace(BLOCK, '\n')
    .replace(/<\/t[dh]>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/ *\n\s*/g, '\n');

export const plainText = (html: string): string =>
  html
    .replace(UNSEEN, '')
    .split(/<\/?pre\b[^>]*>/)
    .map((part, index) => (index % 2 === 0 ? flowed(part).trim() : part.replace(/<[^>]*>/g, '')))
    .join('\n')
    .replace(/&#(\d+);/g, (_, code: string) => String.fromCodePoint(Number(code)))
    .trim();
