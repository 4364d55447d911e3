import { Disposable, languages, Position, Range, workspace, type TextDocument } from 'vscode';
import { MAX_FILE_BYTES } from '../../formats/decode';
import { isError, type SaveReading } from '../../formats/save/parseResult';
import { readSave } from '../../formats/save/readSave';
import { nameOf } from '../files/disk';
import { belongsToLab } from '../files/labFiles';
import { pause } from '../pause';
import { mayBeSave, SAVE_LANGUAGE, UNDECIDED_LANGUAGE } from '../wake';

/** Every plain text file is looked at as it is typed, so the look has to be short. */
const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 16_000;

/** Longer than nearly any save. Such a text is read only once typing pauses, and only its start if that is hopeless. */
const LONG_TEXT = 30_000;
const PAUSE_MILLISECONDS = 300;
export const MOST_PROBLEMS_SHOWN = 100;

const readings = new WeakMap<TextDocument, { version: number; reading: SaveReading }>();

export const isSave = (document: TextDocument): boolean => document.languageId === SAVE_LANGUAGE;

function read(text: string): SaveReading {
  if (text.length > MAX_FILE_BYTES) return { ...readSave(''), problems: [{ code: 'tooLarge', span: null }] };
  const start = text.length > LONG_TEXT ? readSave(text.slice(0, LONG_TEXT)) : undefined;
  return start && start.problems.filter(isError).length > MOST_PROBLEMS_SHOWN ? start : readSave(text);
}

/** Parses once for each version, however many features ask. */
export function readingOf(document: TextDocument): SaveReading {
  const known = readings.get(document);
  if (known?.version === document.version) return known.reading;
  const reading = read(document.getText());
  readings.set(document, { version: document.version, reading });
  return reading;
}

/** Resolves to undefined if a long text is typed in again before the pause is over, or is closed. */
export async function settledReading(document: TextDocument): Promise<SaveReading | undefined> {
  const { version, lineCount } = document;
  const isLong = document.offsetAt(new Position(lineCount, 0)) > LONG_TEXT;
  if (isLong && readings.get(document)?.version !== version) await pause(PAUSE_MILLISECONDS);
  return document.version === version && !document.isClosed ? readingOf(document) : undefined;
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
      void belongsToLab(document.uri).then((isLabs) => {
        if (!isLabs || isUndecided) setLanguage(document, isLabs ? 'plaintext' : SAVE_LANGUAGE);
      });
    } else if (isUndecided) setLanguage(document, 'plaintext');
  };
  workspace.textDocuments.forEach(consider);
  return Disposable.from(
    workspace.onDidOpenTextDocument(consider),
    workspace.onDidChangeTextDocument(({ document }) => consider(document)),
  );
}
