/** The zip for Re-Upload Submissions in Canvas, or Upload multiple feedback files in Moodle. */
import { zipOf, type ZippedFile } from '../../checker';
import { feedbackEndingOf, type FeedbackEnding, type Student } from '../student';
import { feedbackStem, oneField } from './fileNames';
import { plainText } from './plainText';

export interface FeedbackPage {
  readonly student: Student;
  /** It is made only when its turn has come. */
  readonly html: () => string;
}

const asText = (html: string): Buffer => Buffer.from(`${plainText(html)}\n`);

/** Canvas gives the file the name of the student's own, so it has to be of the same kind. */
const CONVERTERS: Record<FeedbackEnding, (html: string) => Buffer | Promise<Buffer>> = {
  '.zip': (html) => zipOf([{ name: 'feedback.html', bytes: Buffer.from(html) }]),
  '.html': (html) => Buffer.from(html),
  '.htm': (html) => Buffer.from(html),
  '.txt': asText,
  '.md': asText,
  '.java': (html) => Buffer.from(`${plainText(html).replace(/^/gm, '// ')}\n`),
};

const canBeReached = (student: Student): boolean =>
  student.system === 'moodle' ||
  (student.system === 'canvas' && !!student.fileId && !!feedbackEndingOf(student.fileName));

const takeAZip = (students: readonly Student[]): boolean =>
  students.some(({ system }) => system === 'canvas' || system === 'moodle');

/** The upload cannot reach them, so they need their page by another way. */
export const leftOutOfZip = (students: readonly Student[]): Student[] =>
  takeAZip(students) ? students.filter((student) => !canBeReached(student)) : [];

function canvasFile({ student, html }: FeedbackPage): ZippedFile {
  const ending = feedbackEndingOf(student.fileName) ?? '.txt';
  return { name: feedbackStem(student) + ending, bytes: () => CONVERTERS[ending](html()) };
}

/** Moodle drops all but feedback.html from the name. */
const moodleFile = ({ student, html }: FeedbackPage): ZippedFile => ({
  name: `${feedbackStem({ ...student, student: oneField(student.student) })}.html`,
  bytes: () => Buffer.from(html()),
});

/** Undefined if no student came from Canvas or Moodle. */
export async function feedbackZip(pages: readonly FeedbackPage[]): Promise<Uint8Array | undefined> {
  if (!takeAZip(pages.map(({ student }) => student))) return undefined;
  const reached = pages.filter(({ student }) => canBeReached(student));
  return zipOf(reached.map((page) => (page.student.system === 'canvas' ? canvasFile(page) : moodleFile(page))));
}
