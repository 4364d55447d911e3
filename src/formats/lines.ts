/** A stretch of one line. Lines and columns count from 0, as in the editor's API. */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface Token extends Span {
  /** In lower case and half width, one character for each of the original's. */
  readonly text: string;
  readonly raw: string;
}

export interface Line {
  readonly index: number;
  readonly raw: string;
  readonly tokens: readonly Token[];
  /** From the `#` on. */
  readonly comment: string | null;
}

// Besides white space: what spreadsheets, input methods and DOS put between or around fields.
// eslint-disable-next-line no-control-regex
const FIELD = /[^\s,;:"，；：、\u200b\x1a]+/g;
const FULL_WIDTH_OFFSET = 0xfee0;

const fold = (raw: string): string =>
  raw
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replaceAll('。', '.')
    .replace(/[A-Z]+/g, (upper) => upper.toLowerCase());

export const LINE_BREAK = /\r\n|\r|\n/;

export function splitLines(text: string): Line[] {
  // UTF-16 without a byte order mark comes with a NUL beside each letter.
  return text
    .replaceAll('\0', '')
    .split(LINE_BREAK)
    .map((raw, index) => {
      const hash = raw.search(/[#＃]/);
      const tokens = Array.from((hash < 0 ? raw : raw.slice(0, hash)).matchAll(FIELD), (match) => ({
        line: index,
        start: match.index,
        end: match.index + match[0].length,
        text: fold(match[0]),
        raw: match[0],
      }));
      return { index, raw, tokens, comment: hash < 0 ? null : raw.slice(hash).trimEnd() };
    });
}

export const spanOf = (first: Span, last: Span = first): Span => ({
  line: first.line,
  start: first.start,
  end: last.end,
});

export const fieldsSpan = ({ index, tokens }: Line): Span => ({
  line: index,
  start: tokens[0]?.start ?? 0,
  end: tokens.at(-1)?.end ?? 0,
});

/** The token of one character inside another. */
export const charOf = (token: Token, offset: number): Token => ({
  line: token.line,
  start: token.start + offset,
  end: token.start + offset + 1,
  text: token.text.charAt(offset),
  raw: token.raw.charAt(offset),
});

/** Whether its fields hold what no field may, as those of a file in a mistaken encoding do. */
export const mayBeGarbled = (line: Line | undefined): boolean =>
  line?.tokens.some(({ text }) => /[^!-~]/.test(text)) ?? false;

export const isNumber = (token: Token | undefined): boolean => /^[+-]?\d+$/.test(token?.text ?? '');

/** A line of equals signs alone is more likely to underline a title. */
export function conflictMarkers(lines: readonly Line[]): Line[] {
  const markers = lines.filter(({ raw }) => /^\s*(<{7}|={7}|>{7}|\|{7})/.test(raw));
  return markers.some(({ raw }) => /^\s*[<>]/.test(raw)) ? markers : [];
}
