/** The zip for Re-Upload Submissions in Canvas, or Upload multiple feedback files in Moodle. */
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Student } from '../student';
import { feedbackStem, oneField } from './fileNames';
import { plainText } from './plainText';

export interface FeedbackPage {
  readonly student: Student;
  readonly html: string;
}

export interface FeedbackZip {
  readonly bytes: Uint8Array;
  /** The upload cannot reach them, so they need their page by another way. */
  readonly leftOut: readonly Student[];
}

interface ZippedFile {
  readonly name: string;
  readonly bytes: Buffer;
}

/** A zip holds local time, so this gives the same bytes on every day and in every time zone. */
const FIXED_TIME = { mtime: new Date(2020, 0, 1), forceDosTimestamp: true };

function zipOf(files: readonly ZippedFile[]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const { name, bytes } of files)
    zip.addBuffer(bytes, name, { ...FIXED_TIME, compressionLevel: name.endsWith('.zip') ? 0 : 1 });
  zip.end();
  return buffer(zip.outputStream);
}

/** Canvas gives the file the name of the student's own, so it has to be of the same kind. */
async function canvasFile({ student, html }: FeedbackPage): Promise<ZippedFile | undefined> {
  if (!student.fileId) return undefined;
  const extension = /\.\w+$/.exec(student.fileName ?? '')?.[0].toLowerCase() ?? '';
  const name = feedbackStem(student) + extension;
  switch (extension) {
    case '.zip':
      return { name, bytes: await zipOf([{ name: 'feedback.html', bytes: Buffer.from(html) }]) };
    case '.html':
    case '.htm':
      return { name, bytes: Buffer.from(html) };
    case '.txt':
    case '.md':
      return { name, bytes: Buffer.from(`${plainText(html)}\n`) };
    case '.java':
      return { name, bytes: Buffer.from(`${plainText(html).replace(/^/gm, '// ')}\n`) };
    default:
      return undefined;
  }
}

/** Moodle drops all but feedback.html from the name. */
const moodleFile = ({ student, html }: FeedbackPage): ZippedFile => ({
  name: `${feedbackStem({ ...student, student: oneField(student.student) })}.html`,
  bytes: Buffer.from(html),
});

async function fileOf(page: FeedbackPage): Promise<ZippedFile | undefined> {
  if (page.student.system === 'canvas') return canvasFile(page);
  return page.student.system === 'moodle' ? moodleFile(page) : undefined;
}

/** Undefined if no student came from Canvas or Moodle. */
export async function feedbackZip(pages: readonly FeedbackPage[]): Promise<FeedbackZip | undefined> {
  if (!pages.some(({ student: { system } }) => system === 'canvas' || system === 'moodle')) return undefined;
  const files = await Promise.all(pages.map(fileOf));
  return {
    bytes: await zipOf(files.filter((file) => file !== undefined)),
    leftOut: pages.filter((_, index) => !files[index]).map(({ student }) => student),
  };
}
