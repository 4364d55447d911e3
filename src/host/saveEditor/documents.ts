import { Disposable, EventEmitter, languages, Position, Range, workspace, type TextDocument } from 'vscode';
import { sameRules, type Rules } from '../../core/rules';
import { MAX_FILE_BYTES } from '../../formats/decode';
import { isError, type SaveReading } from '../../formats/save/parseResult';
import { readSave } from '../../formats/save/readSave';
import { nameOf } from '../files/disk';
import type { Editions } from '../files/editions';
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

/** Known for each file that may be a save, once its folder has been looked at. */
const editionsOfFiles = new Map<string, Rules | undefined>();
const editionOf = ({ uri }: TextDocument): Rules | undefined => editionsOfFiles.get(uri.toString());

const reread = new EventEmitter<TextDocument>();
/** The text is the same, but its edition has changed. */
export const onDidReread = reread.event;

export const isSave = (document: TextDocument): boolean => document.languageId === SAVE_LANGUAGE;

function read(text: string, edition: Rules | undefined): SaveReading {
  if (text.length > MAX_FILE_BYTES) return { ...readSave(''), problems: [{ code: 'tooLarge', span: null }] };
  const start = text.length > LONG_TEXT ? readSave(text.slice(0, LONG_TEXT), edition) : undefined;
  return start && start.problems.filter(isError).length > MOST_PROBLEMS_SHOWN ? start : readSave(text, edition);
}

/** Parses once for each version, however many features ask. */
export function readingOf(document: TextDocument): SaveReading {
  const known = readings.get(document);
  if (known?.version === document.version) return known.reading;
  const reading = read(document.getText(), editionOf(document));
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
    editionOf(document),
  );
  // "wed" or "pew" alone is a secret in save.txt, but just a word in any other file.
  return recognised && (form === 'rows' || entries.length > 0 || name === 'save.txt');
}

/** This fails only if the file has been closed in the meantime. */
const setLanguage = (document: TextDocument, language: string): void =>
  void languages.setTextDocumentLanguage(document, language).then(undefined, () => undefined);

/** Gives our files their language by content, and another program's save.txt its plain text back. */
export function recogniseSaves(editions: Editions): Disposable {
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
  const lookAround = async (document: TextDocument): Promise<void> => {
    if (!mayBeSave(document)) return;
    const edition = await editions.ofSaveOrLastGood(document.uri);
    const before = editionOf(document);
    editionsOfFiles.set(document.uri.toString(), edition);
    if (edition && before ? !sameRules(edition, before) : edition !== before) {
      readings.delete(document);
      reread.fire(document);
    }
    consider(document);
  };
  const lookAroundAll = (): void => workspace.textDocuments.forEach((document) => void lookAround(document));
  lookAroundAll();
  return Disposable.from(
    editions.onDidChange(lookAroundAll),
    workspace.onDidOpenTextDocument(lookAround),
    workspace.onDidChangeTextDocument(
      ({ document }) => editionsOfFiles.has(document.uri.toString()) && consider(document),
    ),
  );
}
