import { Disposable, EventEmitter, RelativePattern, Uri, workspace, type Memento } from 'vscode';
import { enterScore, NO_SCORES, placesIn, scoresOf, type Place } from '../../core/highscores';
import { sameItems } from '../../core/values';
import { parseHighscores, writeHighscores } from '../../formats/highscoreFile';
import { recallPlaces } from '../../formats/places';
import { t } from '../../l10n';
import { describeHighscoreProblem } from '../../wording/saveFile';
import type { Platform } from '../platform';
import { messageOf, Refusal } from '../refusal';
import { encode, readText, unsavedDocument, writeBytes } from './disk';
import type { GameFolder } from './folder';
import { goTo } from './reveal';

const FILE = 'highscore.txt';

const keyOf = (file: Uri | undefined): string => (file ? `places ${file.toString()}` : 'places');

/** The top three: in highscore.txt or, with no folder open, in the window's own storage. */
export class Highscores {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** The scores for the board, or why there are none. */
  shown: readonly number[] | string = NO_SCORES;

  constructor(
    private readonly platform: Platform,
    private readonly state: Memento,
    private readonly folder: GameFolder,
  ) {}

  async record(folder: Uri | undefined, gameId: string, score: number): Promise<number[]> {
    const uri = folder && Uri.joinPath(folder, FILE);
    const { scores: found, text } = await this.read(uri);
    const places = enterScore(placesIn(found, this.placesOf(uri)), gameId, score);
    const scores = scoresOf(places);
    if (uri && !sameItems(scores, found)) {
      if (unsavedDocument(uri))
        throw new Refusal(t('{0} has unsaved edits; save or close it first.', FILE), goTo(uri, null));
      await writeBytes(this.platform, uri, encode(writeHighscores(scores, text)));
    }
    await this.state.update(keyOf(uri), places);
    this.show(scores);
    return scores;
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
    return Disposable.from(this.folder.onDidChoose(restart), workspace.onDidChangeWorkspaceFolders(restart), {
      dispose: () => void watcher?.dispose(),
    });
  }

  private placesOf(file: Uri | undefined): readonly Place[] {
    return recallPlaces(this.state.get(keyOf(file)));
  }

  private async read(uri: Uri | undefined): Promise<{ scores: number[]; text: string }> {
    if (!uri) return { scores: scoresOf(this.placesOf(uri)), text: '' };
    const text = (await readText(uri)) ?? '';
    const parsed = parseHighscores(text);
    if (parsed.ok) return { scores: parsed.value, text };
    const where = { line: parsed.problem.line, start: 0, end: 0 };
    throw new Refusal(
      t('highscore.txt is left as it is, {0}', describeHighscoreProblem(parsed.problem)),
      goTo(uri, where),
    );
  }

  private async refresh(): Promise<void> {
    const { known } = this.folder;
    this.show(await this.read(known && Uri.joinPath(known, FILE)).then(({ scores }) => scores, messageOf));
  }

  private show(shown: readonly number[] | string): void {
    this.shown = shown;
    this.changed.fire();
  }
}
