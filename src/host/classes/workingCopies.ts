import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { TabInputText, Uri, window, type Disposable } from 'vscode';
import { filesOfEdition, type Edition } from '../../assignment';
import { classNameOf, relativeTo, type Project, type SourceLine } from '../../checker';
import { isMirrored } from '../../checker/live';
import { MAX_FILE_BYTES } from '../../formats/decode';
import { t } from '../../l10n';
import {
  anonymousSource,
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
  sourceUri(file: string): Uri;
  /** Where `Class.method` is first named, for a result that has no line of its own. */
  find(method: string): SourceLine | undefined;
}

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
  for (const [path, bytes] of edition ? filesOfEdition(edition) : []) files.set(posix.join(inside, path), bytes);
  return files;
}

function lineOf({ sources }: Project, method: string): SourceLine | undefined {
  const [owner, name = ''] = method.split('.');
  const [file, text = ''] = [...sources].find(([path]) => classNameOf(path) === owner) ?? [];
  const lines = text.split('\n');
  const line = lines.findIndex(
    (candidate) => /^\s*(public|private|static)\b/.test(candidate) && candidate.includes(` ${name}`),
  );
  return file === undefined ? undefined : { file, line: Math.max(0, line) };
}

/** Students' projects, unpacked on demand into a scratch folder, so that a demo never changes what was handed in. */
export class WorkingCopies implements Disposable {
  private readonly copies = new Map<string, WorkingCopy>();
  private readonly scratches: { readonly path: string; readonly hidesNames: boolean }[] = [];

  /** A copy that hides names is only for reading: it has no folders, and its sources have no package or author. */
  async of(classFolder: Uri, final: FinalClass, row: FinalRow, hidesNames: boolean): Promise<WorkingCopy> {
    const work = final.students.find(({ student }) => student === row.submission)?.work;
    const key = JSON.stringify([fileKey(classFolder), final.number, row.key, work, hidesNames]);
    const copy = this.copies.get(key) ?? (await this.unpack(classFolder, final, row, hidesNames));
    this.copies.set(key, copy);
    return copy;
  }

  closeNamedTabs(): Thenable<unknown> {
    const named = this.scratches.filter(({ hidesNames }) => !hidesNames).map(({ path }) => fileKey(Uri.file(path)));
    const isNamed = (input: unknown): boolean =>
      input instanceof TabInputText && named.some((folder) => fileKey(input.uri).startsWith(folder));
    return window.tabGroups.close(
      window.tabGroups.all.flatMap(({ tabs }) => tabs.filter(({ input }) => isNamed(input))),
      true,
    );
  }

  dispose(): void {
    for (const { path } of this.scratches) rmSync(path, { recursive: true, force: true });
  }

  private async unpack(classFolder: Uri, final: FinalClass, row: FinalRow, hidesNames: boolean): Promise<WorkingCopy> {
    const gone = new Refusal(t('That work is no longer in {0}.', final.answers.name));
    const source = await sourceOf(classFolder, final.answers);
    if (!source) throw gone;
    return withDownload(source, classFolder, async ({ submissions }) => {
      const { student, id } = row.submission;
      // A class that has only its results.json does not know the learning system.
      const submission =
        submissions.find((other) => keyOf(other) === keyOf(row.submission)) ??
        submissions.find((other) => other.student === student && other.id === id);
      const project = submission && (await projectOf(row, submission, assignmentOf(final)));
      if (!project) throw gone;
      const scratch = await mkdtemp(join(tmpdir(), 'mastermind-demo-'));
      this.scratches.push({ path: scratch, hidesNames });
      const root = hidesNames ? scratch : join(scratch, safeName(student));
      const pathOf = (file: string): string =>
        join(
          root,
          ...file
            .split('/')
            .filter(Boolean)
            .slice(hidesNames ? -1 : 0)
            .map(safeName),
        );
      const files: Files = hidesNames
        ? new Map([...project.sources].map(([file, text]) => [file, anonymousSource(text, row)]))
        : await runnableFiles(project, final.answers.edition);
      for (const [file, contents] of files) {
        await mkdir(dirname(pathOf(file)), { recursive: true });
        await writeFile(pathOf(file), contents);
      }
      return {
        folder: Uri.file(pathOf(relativeTo(project.root, project.folder))),
        sourceUri: (file) => Uri.file(pathOf(file)),
        find: (method) => (final.hasResultsOnly ? lineOf(project, method) : undefined),
      };
    });
  }
}
