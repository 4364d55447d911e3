import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { TabInputText, Uri, window, type Disposable } from 'vscode';
import { filesForStudents, type Edition } from '../../assignment';
import { findMethod, baseName, classNameOf, relativeTo, type Project } from '../../checker';
import { isMirrored } from '../../checker/live';
import { newScratchFolder } from '../../disk/scratchFolder';
import { MAX_FILE_BYTES } from '../../formats/decode';
import { t } from '../../l10n';
import {
  anonymousMethod,
  assignmentOf,
  keyOf,
  projectOf,
  safeName,
  type FinalClass,
  type FinalRow,
} from '../../marking';
import { fileKey } from '../files/fileKey';
import { Refusal } from '../refusal';
import { sourceOf, withDownload } from './classFiles';

export interface WorkingCopy {
  readonly folder: Uri;
  readonly sources: Project['sources'];
  sourceUri(file: string): Uri;
}

export interface PlaceInFile {
  readonly uri: Uri;
  readonly line: number;
}

/** Takes the name off the live world's tab, if its lab lies in a folder for which `isNamed` holds. */
export type HideDemoName = (isNamed: (uri: Uri) => boolean) => void;

type Files = Map<string, string | Uint8Array>;

const MOST_TEXT_FILES = 20;

/** The teacher's assignment goes with it, so that it runs as it was marked. */
async function runnableFiles(project: Project, edition: Edition | undefined): Promise<Files> {
  const inside = relativeTo(project.root, project.folder);
  const files: Files = new Map(project.sources);
  for (const file of project.files
    .filter(({ path }) => isMirrored(path) && !path.includes('/'))
    .slice(0, MOST_TEXT_FILES)) {
    const bytes = await file.read(MAX_FILE_BYTES);
    if (bytes) files.set(posix.join(inside, file.path), bytes);
  }
  for (const [path, bytes] of edition ? filesForStudents(edition) : []) files.set(posix.join(inside, path), bytes);
  return files;
}

/** Students' projects, unpacked on demand into a scratch folder, so that a demo never changes what was handed in. */
export class WorkingCopies implements Disposable {
  private readonly copies = new Map<string, WorkingCopy>();
  private making: Promise<string> | undefined;
  private scratch: string | undefined;

  constructor(private readonly hideDemoName: HideDemoName) {}

  async of(final: FinalClass, row: FinalRow): Promise<WorkingCopy> {
    const key = JSON.stringify([
      final.answers.places.source,
      final.answers.edition?.file?.join(),
      row.key,
      row.version,
      row.project,
    ]);
    const copy = this.copies.get(key) ?? (await this.unpack(final, row));
    this.copies.set(key, copy);
    return copy;
  }

  /** Where a method went wrong, or else where it is. Without names, that is in a file with only that method in it. */
  async placeOf(final: FinalClass, row: FinalRow, method: string, hidesNames: boolean): Promise<PlaceInFile> {
    const copy = await this.of(final, row);
    const { where, declared } = row.results.find(({ name }) => name === method) ?? {};
    if (where && !hidesNames) return { uri: copy.sourceUri(where.file), line: where.line };
    const [owner, name = ''] = method.split('.');
    const file = declared?.file ?? [...copy.sources.keys()].find((path) => classNameOf(path) === owner) ?? '';
    if (declared && !hidesNames) return { uri: copy.sourceUri(file), line: declared.line };
    const source = copy.sources.get(file) ?? '';
    const lines = findMethod(source, name, declared?.line);
    if (!lines) throw new Refusal(t('This work has no method {0}.', method));
    if (!hidesNames) return { uri: copy.sourceUri(file), line: lines.first };
    const { text, lineNumbers } = anonymousMethod(source, lines, row);
    const path = join(await this.newFolder('method'), `${safeName(owner ?? baseName(file))}.java`);
    await writeFile(path, text);
    return { uri: Uri.file(path), line: where?.file === file ? Math.max(0, lineNumbers.indexOf(where.line)) : 0 };
  }

  hideNames(): Thenable<unknown> {
    const named = this.scratch && fileKey(Uri.file(join(this.scratch, 'student-')));
    const isNamed = (uri: Uri): boolean => !!named && fileKey(uri).startsWith(named);
    this.hideDemoName(isNamed);
    const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
    return window.tabGroups.close(
      tabs.filter(({ input }) => input instanceof TabInputText && isNamed(input.uri)),
      true,
    );
  }

  dispose(): void {
    if (this.scratch) rmSync(this.scratch, { recursive: true, force: true });
  }

  private async newFolder(kind: 'student' | 'method'): Promise<string> {
    this.scratch = await (this.making ??= newScratchFolder('demo'));
    return mkdtemp(join(this.scratch, `${kind}-`));
  }

  private async unpack(final: FinalClass, row: FinalRow): Promise<WorkingCopy> {
    const gone = new Refusal(t('That work is no longer in {0}.', final.answers.name));
    const source = await sourceOf(final.answers);
    if (!source) throw gone;
    return withDownload(source, async ({ submissions }) => {
      const submission = submissions.find((other) => keyOf(other) === keyOf(row.submission));
      const project = submission && (await projectOf(row, submission, assignmentOf(final)));
      if (!project) throw gone;
      const root = join(await this.newFolder('student'), safeName(row.submission.student));
      const pathOf = (file: string): string => join(root, ...file.split('/').filter(Boolean).map(safeName));
      for (const [file, contents] of await runnableFiles(project, final.answers.edition)) {
        await mkdir(dirname(pathOf(file)), { recursive: true });
        await writeFile(pathOf(file), contents);
      }
      return {
        folder: Uri.file(pathOf(relativeTo(project.root, project.folder))),
        sources: project.sources,
        sourceUri: (file) => Uri.file(pathOf(file)),
      };
    });
  }
}
