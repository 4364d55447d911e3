/** A marked class behind its report. Every step starts from the files, which a spreadsheet or the command line may have changed. */
import { Uri } from 'vscode';
import {
  areOutputsCurrent,
  changesIn,
  classReport,
  namesOf,
  openClass,
  withDecisions,
  writeOutputs,
  type ClassFolder,
  type EditorView,
  type FinalClass,
  type MarkedClass,
  type PageAssets,
} from '../../marking';
import type { FilePlatform } from '../files/filePlatform';
import { classFolderAt, sourceOf, withDownload } from './classFiles';
import type { ClassPlace } from './resultsArgument';

export interface Refresh {
  /** Changes the class's files first. */
  readonly change?: (folder: ClassFolder, marked: MarkedClass) => Promise<void>;
  /** The key of a row whose old decision the teacher keeps. */
  readonly renewed?: string | undefined;
  /** Otherwise the files are written only if something has changed, so that a look replaces nothing. */
  readonly mustWrite?: boolean;
  readonly comparesDownload?: boolean;
}

export interface Refreshed {
  readonly final: FinalClass;
  readonly html: string;
  readonly written: readonly string[];
  /** Why a file could not be written. The report can be read all the same. */
  readonly failure?: Error | undefined;
}

export class ClassOnDisk {
  readonly results: Uri;
  private readonly files: ClassFolder;
  private changes: EditorView['changes'] = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly place: ClassPlace,
    platform: FilePlatform,
    private readonly assets: PageAssets,
  ) {
    this.results = Uri.joinPath(place.folder, namesOf(place.number).json);
    this.files = classFolderAt(place.folder, platform);
  }

  /** One at a time, in the order asked. */
  refresh(wanted: Refresh = {}): Promise<Refreshed> {
    const refreshed = this.turn.then(() => this.refreshNow(wanted));
    this.turn = refreshed.catch(() => undefined);
    return refreshed;
  }

  private async refreshNow({ change, renewed, mustWrite, comparesDownload }: Refresh): Promise<Refreshed> {
    const { files, assets } = this;
    if (change) await change(files, await openClass(files, this.place.number));
    const final = await withDecisions(files, await openClass(files, this.place.number), renewed);
    if (comparesDownload) this.changes = await this.changesInDownload(final);
    else if (mustWrite && !change) this.changes = 0;
    const html = classReport(final, assets, { file: this.results.toString(), changes: this.changes });
    try {
      const isLeftAlone = final.hasResultsOnly ?? (!mustWrite && (await areOutputsCurrent(files, final, assets)));
      return { final, html, written: isLeftAlone ? [] : await writeOutputs(files, final, assets) };
    } catch (error) {
      return { final, html, written: [], failure: error as Error };
    }
  }

  private async changesInDownload(marked: MarkedClass): Promise<EditorView['changes']> {
    const source = await sourceOf(this.place.folder, marked.answers);
    if (!source) return 'downloadIsGone';
    if (marked.hasResultsOnly) return 0;
    return withDownload(source, this.place.folder, (download) => changesIn(download, marked)).catch(
      () => 'downloadIsGone' as const,
    );
  }
}
