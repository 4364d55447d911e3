/** A marked class behind its report. Every step starts from the files, which a spreadsheet or the command line may have changed. */
import pLimit from 'p-limit';
import { Uri } from 'vscode';
import {
  changesIn,
  classReport,
  FILES,
  newsOfTeacherFiles,
  refreshClass,
  type ClassList,
  type EditorView,
  type PageAssets,
  type TeacherAction,
  type Written,
} from '../../marking';
import { classFolderAt, sourceOf, TEACHER_FILES, withDownload } from './classFiles';

export interface Refreshed extends Written, Pick<EditorView, 'changes' | 'news'> {}

export class ClassOnDisk {
  readonly results: Uri;
  private changes: EditorView['changes'] = 0;
  private readonly inTurn = pLimit(1);

  constructor(
    readonly folder: Uri,
    private readonly assets: PageAssets,
  ) {
    this.results = Uri.joinPath(folder, FILES.json);
  }

  /** One at a time, in the order asked. */
  refresh(action?: TeacherAction): Promise<Refreshed> {
    return this.inTurn(async () =>
      this.withNews(await refreshClass(classFolderAt(this.folder), TEACHER_FILES, this.assets, action)),
    );
  }

  /** Also reads the download, which is too slow to do after every decision. */
  async open(): Promise<Refreshed> {
    const refreshed = await this.refresh();
    this.changes = await this.changesInDownload(refreshed.final);
    return { ...refreshed, changes: this.changes };
  }

  afterRun(written: Written): Promise<Refreshed> {
    this.changes = 0;
    return this.withNews(written);
  }

  /** `opened` is the key of the row whose methods and history are shown. */
  page({ final, changes, news, kept }: Refreshed, opened: string | undefined): string {
    return classReport(final, this.assets, { file: this.results.toString(), changes, news, kept, opened });
  }

  private async withNews(written: Written): Promise<Refreshed> {
    return { ...written, changes: this.changes, news: await newsOfTeacherFiles(written.final.answers, TEACHER_FILES) };
  }

  private async changesInDownload(list: ClassList): Promise<EditorView['changes']> {
    const source = await sourceOf(list.answers);
    if (!source) return 'downloadIsGone';
    return withDownload(source, (download) => changesIn(download, list)).catch(() => 'downloadIsGone' as const);
  }
}
