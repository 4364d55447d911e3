import { Disposable, EventEmitter, RelativePattern, Uri, workspace, type Memento } from 'vscode';
import {
  areScoredAlike,
  enterScore,
  holdsPlace,
  noScores,
  placesIn,
  scoresOf,
  type Place,
} from '../../core/highscores';
import { ANIMALS, hasBalloons, type Rules } from '../../core/rules';
import { isRecord, sameItems } from '../../core/values';
import { parseHighscores, rewriteHighscores } from '../../formats/highscoreFile';
import { recallPlaces } from '../../formats/places';
import { t } from '../../l10n';
import { describeHighscoreProblem } from '../../wording/saveFile';
import { messageOf } from '../messageOf';
import { Refusal } from '../refusal';
import { fileTitle, readBytes, readText, statOf, unsavedDocument, writeBytes } from './disk';
import type { Editions } from './editions';
import { fileKey } from './fileKey';
import type { FilePlatform } from './filePlatform';
import type { GameFolder } from './folder';
import { goTo } from './reveal';
import type { Storage } from './storage';

const FILE = 'highscore.txt';
const SHELF = 'places-v1';

/** The high scores: in highscore.txt or, with no folder open, in the window's own storage. */
export class Highscores {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private places: readonly Place[] = placesIn(noScores(ANIMALS), []);
  private problem: string | undefined;
  /** The latest score that was offered, whether or not it took a place. */
  private offered: Place[] = [];
  /** Readings of the file end in any order, and only the newest may be shown. */
  private newestReading = 0;

  constructor(
    private readonly platform: FilePlatform,
    private readonly state: Memento,
    private readonly storage: Storage,
    private readonly folder: GameFolder,
    private readonly editions: Editions,
  ) {}

  /** The scores for the board, or why there are none. */
  get shown(): readonly number[] | string {
    return this.problem ?? scoresOf(this.places);
  }

  isRecorded(gameId: string, score: number): boolean {
    return holdsPlace([...this.places, ...this.offered], gameId, score);
  }

  async record(folder: Uri | undefined, played: Rules, gameId: string, score: number): Promise<number[]> {
    const uri = folder && Uri.joinPath(folder, FILE);
    const rules = await this.rulesIn(folder);
    if (!areScoredAlike(rules, played))
      throw new Refusal(t('The high scores here are for other rules than this game’s, so they are left alone.'));
    const enter = async (): Promise<readonly Place[]> => {
      const found = await this.read(uri, rules);
      const places = enterScore(found, gameId, score);
      if (!uri) await this.state.update('places', places);
      else if (!sameItems(scoresOf(places), scoresOf(found))) await this.write(uri, places);
      return places;
    };
    const places = await (uri ? this.storage.exclusively(fileKey(uri), enter) : enter());
    this.offered = [{ score, holder: gameId }];
    this.show(++this.newestReading, places);
    return scoresOf(places);
  }

  /** Keeps `shown` in step with the file until disposed. */
  watch(): Disposable {
    let watcher: Disposable | undefined;
    const refresh = (): void => void this.refresh();
    const restart = (): void => {
      watcher?.dispose();
      const files =
        this.folder.known && workspace.createFileSystemWatcher(new RelativePattern(this.folder.known, FILE));
      for (const event of files ? [files.onDidCreate, files.onDidChange, files.onDidDelete] : []) event(refresh);
      watcher = files;
      refresh();
    };
    restart();
    return Disposable.from(
      this.folder.onDidChoose(restart),
      this.editions.onDidChange(refresh),
      workspace.onDidChangeWorkspaceFolders(restart),
      {
        dispose: () => void watcher?.dispose(),
      },
    );
  }

  private async write(uri: Uri, places: readonly Place[]): Promise<void> {
    if (unsavedDocument(uri))
      throw new Refusal(t('{0} has unsaved edits; save or close it first.', fileTitle(uri)), goTo(uri, null));
    const old = (await readBytes(uri)) ?? new Uint8Array();
    await writeBytes(this.platform, uri, rewriteHighscores(scoresOf(places), old));
    await this.storage.write(SHELF, fileKey(uri), { places, created: (await statOf(uri))?.ctime });
  }

  /** A folder's highscore.txt is its edition's, or else the animal game's. */
  private async rulesIn(folder: Uri | undefined): Promise<Rules> {
    const edition = await this.editions
      .inFolder(folder)
      .catch((error: unknown) => Promise.reject(new Refusal(messageOf(error))));
    return edition && hasBalloons(edition) ? edition : ANIMALS;
  }

  private async read(uri: Uri | undefined, rules: Rules): Promise<readonly Place[]> {
    if (!uri) return recallPlaces(this.state.get('places'), rules);
    const parsed = parseHighscores((await readText(uri)) ?? '', rules);
    if (!parsed.ok) {
      throw new Refusal(
        t('{0} is left as it is, {1}', fileTitle(uri), describeHighscoreProblem(parsed.problem)),
        goTo(uri, { line: parsed.problem.line, start: 0, end: 0 }),
      );
    }
    // Until this file's first score in the shared storage, the note that the workspace has kept holds.
    const stored = await this.storage.read(SHELF, fileKey(uri));
    const { places = this.state.get(`places ${uri.toString()}`), created } = isRecord(stored) ? stored : {};
    const known = recallPlaces(places, rules);
    // In a file that was deleted and written anew with other scores, an equal one is somebody else's.
    const isSameTable = sameItems(parsed.value, scoresOf(known)) || created === (await statOf(uri))?.ctime;
    return placesIn(parsed.value, isSameTable ? known : []);
  }

  private async refresh(): Promise<void> {
    const { known } = this.folder;
    const reading = ++this.newestReading;
    try {
      this.show(reading, await this.read(known && Uri.joinPath(known, FILE), await this.rulesIn(known)));
    } catch (error) {
      this.show(reading, [], messageOf(error));
    }
  }

  private show(reading: number, places: readonly Place[], problem?: string): void {
    if (reading !== this.newestReading) return;
    this.places = places;
    this.problem = problem;
    this.changed.fire();
  }
}
