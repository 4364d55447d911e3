import {
  CodeActionKind,
  CodeLens,
  CompletionItem,
  CompletionItemKind,
  Disposable,
  Hover,
  InlayHint,
  languages,
  MarkdownString,
  Position,
  Range,
  TextEdit,
  type TextDocument,
} from 'vscode';
import { fullId, type CommandId } from '../../commandIds';
import { formatSave } from '../../formats/save/format';
import { entryNear, slotAt, wordsAt } from '../../formats/save/lookup';
import { t } from '../../l10n';
import { contentName } from '../../wording/saveFile';
import { entryMeaning, lineHints } from '../../wording/saveHints';
import { rangeOf } from '../files/reveal';
import type { SavedGames } from '../files/savedGameStore';
import { SAVE_LANGUAGE } from '../wake';
import { readingOf, settledReading } from './documents';
import { codeActionsFor } from './quickFixes';

function provideInlayHints(document: TextDocument, { start, end }: Range): InlayHint[] {
  return lineHints(readingOf(document), start.line, end.line).map(({ span, text }) =>
    Object.assign(new InlayHint(new Position(span.line, span.end), text), { paddingLeft: true }),
  );
}

function provideHover(document: TextDocument, position: Position): Hover | undefined {
  const reading = readingOf(document);
  const entry = entryNear(reading, position.line, position.character);
  if (!entry || !rangeOf(entry.span).contains(position)) return undefined;
  return new Hover(new MarkdownString().appendText(entryMeaning(reading, entry)), rangeOf(entry.span));
}

function provideCompletionItems(document: TextDocument, position: Position): CompletionItem[] {
  const reading = readingOf(document);
  const slot = slotAt(reading, position.line, position.character);
  if (!slot)
    return wordsAt(reading, position.line, position.character).map(
      (word) => new CompletionItem(word, CompletionItemKind.Keyword),
    );
  const range = rangeOf(slot.span);
  const typed = document.getText(range);
  return [...slot.legal].map(([letter, content], index) => {
    const item = new CompletionItem(
      { label: letter, description: contentName(reading.rules, content) },
      CompletionItemKind.EnumMember,
    );
    // Every legal letter stays on offer, whichever is there now.
    const shown = {
      filterText: typed || letter,
      sortText: String(index).padStart(2, '0'),
      preselect: letter === typed.toLowerCase(),
    };
    return Object.assign(item, shown, { range, insertText: letter + slot.suffix });
  });
}

function provideDocumentFormattingEdits(document: TextDocument): TextEdit[] {
  const formatted = formatSave(readingOf(document));
  return formatted === null
    ? []
    : [TextEdit.replace(document.validateRange(new Range(0, 0, document.lineCount, 0)), formatted)];
}

function provideCodeLenses({ uri }: TextDocument): CodeLens[] {
  const lens = (title: string, id: CommandId): CodeLens =>
    new CodeLens(new Range(0, 0, 0, 0), { title, command: fullId(id), arguments: [uri] });
  return [lens(t('Load'), 'load'), lens(t('Preview'), 'openPreview')];
}

/** For what VS Code asks at each keystroke. */
const whenSettled =
  <Where, Answer>(provide: (document: TextDocument, where: Where) => Answer | Promise<Answer>) =>
  async (document: TextDocument, where: Where): Promise<Answer | undefined> =>
    (await settledReading(document)) && provide(document, where);

export const registerProviders = (savedGames: SavedGames): Disposable =>
  Disposable.from(
    languages.registerInlayHintsProvider(SAVE_LANGUAGE, { provideInlayHints: whenSettled(provideInlayHints) }),
    languages.registerHoverProvider(SAVE_LANGUAGE, { provideHover: whenSettled(provideHover) }),
    languages.registerCompletionItemProvider(SAVE_LANGUAGE, {
      provideCompletionItems: whenSettled(provideCompletionItems),
    }),
    languages.registerDocumentFormattingEditProvider(SAVE_LANGUAGE, { provideDocumentFormattingEdits }),
    languages.registerCodeLensProvider(SAVE_LANGUAGE, { provideCodeLenses }),
    languages.registerCodeActionsProvider(
      SAVE_LANGUAGE,
      { provideCodeActions: whenSettled((document, range: Range) => codeActionsFor(document, range, savedGames)) },
      { providedCodeActionKinds: [CodeActionKind.QuickFix] },
    ),
  );
