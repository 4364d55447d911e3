import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Uri, type Disposable } from 'vscode';
import type { Assignment } from '../../assignment';
import { relativeTo } from '../../checker';
import { isMirrored } from '../../checker/live';
import { MAX_FILE_BYTES } from '../../formats/decode';
import { t } from '../../l10n';
import { projectOf, safeName, type StudentRow } from '../../marking';
import { Refusal } from '../refusal';
import type { Source } from './markingArguments';

export interface WorkingCopy {
  readonly folder: Uri;
  sourceUri(file: string): Uri;
}

const MOST_TEXT_FILES = 20;

/** Students' projects, unpacked on demand into a scratch folder, so that a demo never changes what was handed in. */
export class WorkingCopies implements Disposable {
  private readonly copies = new WeakMap<StudentRow, WorkingCopy>();
  private readonly folders: string[] = [];

  async of(source: Source, line: StudentRow, assignment: Assignment | undefined): Promise<WorkingCopy> {
    const copy = this.copies.get(line) ?? (await this.unpack(source, line, assignment));
    this.copies.set(line, copy);
    return copy;
  }

  dispose(): void {
    for (const folder of this.folders) rmSync(folder, { recursive: true, force: true });
  }

  private async unpack(source: Source, line: StudentRow, assignment: Assignment | undefined): Promise<WorkingCopy> {
    const { student, id } = line.submission;
    const { submissions, close } = await source.open();
    try {
      const submission = submissions.find((other) => other.student === student && other.id === id);
      const project = submission && (await projectOf(line, submission, assignment));
      if (!project) throw new Refusal(t('The work of {0} is no longer where it was.', student));
      const scratch = await mkdtemp(join(tmpdir(), 'mastermind-demo-'));
      this.folders.push(scratch);
      const pathOf = (file: string): string => join(scratch, safeName(student), ...file.split('/').map(safeName));
      const write = async (file: string, contents: string | Uint8Array | undefined): Promise<void> => {
        await mkdir(dirname(pathOf(file)), { recursive: true });
        if (contents !== undefined) await writeFile(pathOf(file), contents);
      };
      const inside = relativeTo(project.root, project.folder);
      for (const [file, text] of project.sources) await write(file, text);
      for (const file of project.files
        .filter(({ path }) => isMirrored(path) && !path.includes('/'))
        .slice(0, MOST_TEXT_FILES))
        await write(inside ? `${inside}/${file.path}` : file.path, await file.read(MAX_FILE_BYTES));
      const folder = Uri.file(inside ? pathOf(inside) : join(scratch, safeName(student)));
      return { folder, sourceUri: (file) => Uri.file(pathOf(file)) };
    } finally {
      close();
    }
  }
}
