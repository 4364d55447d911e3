import { ANIMALS, hasBalloons, type Rules } from '../../core/rules';
import { conflictMarkers, fieldsSpan, mayBeGarbled, splitLines, type Line } from '../lines';
import { assemble } from './assemble';
import { readCellForm } from './cellForm';
import { isHeader, lacksHeader } from './keywords';
import { otherEdition } from './otherEditions';
import { emptyDraft, isError, contentOf, type Draft, type SaveFault, type SaveReading } from './parseResult';
import { readRowForm } from './rowForm';

/**
 * The one parser behind Load, the editor and the live world. It never throws, and reports all problems in file order.
 * A file without a header does not name its rules. It is the edition's, unless only the animal game can read it.
 */
export function readSave(text: string, edition?: Rules): SaveReading {
  const asEdition = edition && hasBalloons(edition) ? readSaveBy(edition, text, edition) : undefined;
  if (asEdition && (asEdition.game ?? asEdition.form === 'rows')) return asEdition;
  const asAnimals = readSaveBy(ANIMALS, text, edition);
  // The secret alone, as it is being typed, is too little to go by.
  return asEdition && !(asAnimals.game && asAnimals.entries.length > 0) ? asEdition : asAnimals;
}

function readSaveBy(cellRules: Rules, text: string, edition: Rules | undefined): SaveReading {
  const lines = splitLines(text);
  const markers = conflictMarkers(lines);
  const marked = new Set(markers);
  const content = lines.filter((line) => line.tokens.length > 0 && !marked.has(line));
  const refuse = (fault: SaveFault, garbled?: Line): SaveReading => ({
    ...emptyDraft('cells', cellRules),
    problems: [garbled ? { ...fault, span: fieldsSpan(garbled), mayBeGarbled: true } : { ...fault, span: null }],
    lines,
    game: null,
    recognised: false,
  });
  if (content.length + markers.length === 0) return refuse({ code: 'empty' });

  const header = content.find(isHeader);
  if (!header && lacksHeader(content)) return { ...refuse({ code: 'noHeader' }), form: 'rows', recognised: true };
  const draft = header ? readRowForm(content, header, edition) : readCellForm(content, cellRules);
  const other = header ? undefined : otherEdition(content, draft);
  if (other) return refuse({ code: 'otherEdition', edition: other, rules: cellRules });
  if (!header && !draft.secret && draft.entries.length === 0 && markers.length === 0)
    return refuse({ code: 'notASave' }, content.find(mayBeGarbled));

  const recognised = header !== undefined || looksLikeCellForm(content, draft);
  if (markers.length > 0) {
    // The clashes between a conflict's two sides would only bury the cause.
    const problems = markers.map((line) => ({ code: 'conflictMarker' as const, span: fieldsSpan(line) }));
    return { ...draft, problems, lines, game: null, recognised };
  }
  const game = assemble(draft);
  const garbled = new Set(game ? [] : content.filter(mayBeGarbled).map(({ index }) => index));
  const problems = draft.problems
    .sort((a, b) => (a.span?.line ?? -1) - (b.span?.line ?? -1))
    .map((found) => (isError(found) && garbled.has(found.span?.line ?? -1) ? { ...found, mayBeGarbled: true } : found));
  return { ...draft, problems, lines, game, recognised };
}

/** Other programs write a save.txt too. Ours has a secret or a board's worth of our letters, and little else. */
function looksLikeCellForm(content: readonly Line[], { entries, secret }: Draft): boolean {
  const known = entries.filter(contentOf);
  const linesUnderstood = new Set(known.map((entry) => entry.span.line)).size + (secret?.code ? 1 : 0);
  const hasPiecesOfOurs = known.some((entry) => contentOf(entry)?.kind === 'figure') && known.length >= 8;
  const evidence = Boolean(secret?.code) || hasPiecesOfOurs || (secret !== null && known.length >= 3);
  return evidence && 2 * linesUnderstood >= content.length;
}
