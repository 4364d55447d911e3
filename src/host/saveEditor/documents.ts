import { Disposable, languages, Range, workspace, type TextDocument } from 'vscode';
import { MAX_FILE_BYTES } from '../../formats/decode';
import { readSave } from '../../formats/save/read';
import type { SaveReading } from '../../formats/save/reading';
import { nameOf } from '../files/disk';
import { mayBeSave, SAVE_LANGUAGE, UNDECIDED_LANGUAGE } from '../wake';

/** Every plain text file is looked at as it is typed, so the look has to be short. */
const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 16_000;

const readings = new WeakMap<TextDocument, { version: number; reading: SaveReading }>();

export const isSave = (document: TextDocument): boolean => document.languageId === SAVE_LANGUAGE;

/** Parses once for each version, however many features ask. */
export function readingOf(document: TextDocument): SaveReading {
  const known = readings.get(document);
  if (known?.version === document.version) return known.reading;
  const text = document.getText();
  const reading: SaveReading =
    text.length > MAX_FILE_BYTES ? { ...readSave(''), problems: [{ code: 'tooLarge', span: null }] } : readSave(text);
  readings.set(document, { version: document.version, reading });
  return reading;
}

function isOurs(document: TextDocument): boolean {
  const name = nameOf(document.uri).toLowerCase();
  const { recognised, entries, form } = readSave(
    document.getText(new Range(0, 0, SAMPLE_LINES, 0)).slice(0, SAMPLE_CHARACTERS),
  );
  // "wed" or "pew" alone is a secret in save.txt, but just a word in any other file.
  return recognised && (form === 'rows' || entries.length > 0 || name === 'save.txt');
}

/** This fails only if the file has been closed in the meantime. */
const setLanguage = (document: TextDocument, language: string): void =>
  void languages.setTextDocumentLanguage(document, language).then(undefined, () => undefined);

/** Gives our files their language by content, and another program's save.txt its plain text back. */
export function recogniseSaves(): Disposable {
  // A file is claimed once, so that the user can set it back to plain text.
  const claimed = new WeakSet<TextDocument>();
  const consider = (document: TextDocument): void => {
    const isUndecided = document.languageId === UNDECIDED_LANGUAGE;
    if (isSave(document) || !mayBeSave(document) || (claimed.has(document) && !isUndecided)) return;
    if (isOurs(document)) {
      claimed.add(document);
      setLanguage(document, SAVE_LANGUAGE);
    } else if (isUndecided) setLanguage(document, 'plaintext');
  };
  workspace.textDocuments.forEach(consider);
  return Disposable.from(
    workspace.onDidOpenTextDocument(consider),
    workspace.onDidChangeTextDocument(({ document }) => consider(document)),
  );
}
