/** What the lines of a save file mean, in words. */
import { countOf } from '../core/values';
import type { Span } from '../formats/lines';
import { contentOf, type Entry, type SaveReading } from '../formats/save/parseResult';
import { t } from '../l10n';
import { codeName, listOf } from './names';
import { cellName, contentName } from './saveFile';
import { marksPhrase } from './verdicts';

export function entryMeaning({ rules }: SaveReading, entry: Entry): string {
  const content = contentOf(entry);
  return `${content ? contentName(rules, content) : '?'} · ${cellName(rules, entry.cell)}`;
}

/** One hint for each line from `first` to `last` that puts one thing on the board, to go after `span`. */
export function lineHints(reading: SaveReading, first: number, last: number): { span: Span; text: string }[] {
  const { rules, secret, rowLines } = reading;
  const inView = ({ span }: { span: Span }): boolean => span.line >= first && span.line <= last;
  const entries = reading.entries.filter(inView);
  const lines = entries.map(({ span }) => span.line);
  const isAlone = ({ span }: Entry, index: number): boolean =>
    lines[index - 1] !== span.line && lines[index + 1] !== span.line;
  const hints = entries
    .filter((entry, index) => isAlone(entry, index) && contentOf(entry)?.kind !== 'nothing')
    .map((entry) => ({ span: entry.span, text: entryMeaning(reading, entry) }));

  for (const { span, judged, judge } of [...rowLines.values()].filter(inView)) {
    const contents = entries.filter((entry) => entry.span.line === span.line).map(contentOf);
    const pegs = contents.slice(0, rules.pegs).map((content) => (content ? contentName(rules, content) : '?'));
    const marks = contents.slice(rules.pegs).map((content) => (content?.kind === 'mark' ? content.mark : null));
    hints.push({ span, text: `${listOf(pegs)} · ${judged ? marksPhrase(rules, marks, judge) : t('not judged')}` });
  }
  if (secret?.code && inView(secret) && countOf(lines, secret.span.line) === 0) {
    hints.push({ span: secret.span, text: t('secret: {0}', codeName(rules, secret.code)) });
  }
  return hints;
}
