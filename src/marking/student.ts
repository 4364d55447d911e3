/** Who handed something in, as plain data that can be stored. */

export const LEARNING_SYSTEMS = ['canvas', 'moodle', 'blackboard', 'brightspace'] as const;
export type LearningSystem = (typeof LEARNING_SYSTEMS)[number];

export interface Student {
  readonly system: LearningSystem | undefined;
  /** The name, as the download has it. */
  readonly student: string;
  readonly id: string | null;
  readonly late: boolean;
  /** Canvas's number for the file that the feedback answers, and what the student called that file. */
  readonly fileId?: string | undefined;
  readonly fileName?: string | undefined;
}

/** The same for one student in every download of a class. */
export const keyOf = ({ system, id, student }: Student): string => `${system ?? ''} ${id ?? student}`;

/** Only the plain data of something that is a student and more. */
export const studentOf = ({ system, student, id, late, fileId, fileName }: Student): Student => ({
  system,
  student,
  id,
  late,
  fileId,
  fileName,
});

/** The kinds of file that we can write feedback in. Canvas gives it the name of one of the student's own. */
const FEEDBACK_ENDINGS = ['.zip', '.html', '.htm', '.txt', '.md', '.java'] as const;
export type FeedbackEnding = (typeof FEEDBACK_ENDINGS)[number];

export const feedbackEndingOf = (fileName = ''): FeedbackEnding | undefined =>
  FEEDBACK_ENDINGS.find((ending) => fileName.toLowerCase().endsWith(ending));

/** An entry of the download that belongs to no student. */
export interface Skipped {
  readonly name: string;
  readonly reason: string;
}

/** What goes to the gradebook for one lab of one student. */
export interface FinalMark {
  readonly student: Student;
  /** Null while it is undecided. */
  readonly mark: number | null;
  readonly outOf: number;
}
