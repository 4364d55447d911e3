/** Marks and feedback in the forms that Canvas and Moodle take back. */
export { canvasCsv, furtherCanvasCsvs, type CanvasColumn } from './canvasCsv';
export { feedbackZip, leftOutOfZip, type FeedbackPage } from './feedbackZip';
export { feedbackFileNames, safeName } from './fileNames';
export { fillGradebook, type FilledGradebook } from './fill';
export type { Gradebook, GradebookColumn, HandedIn } from './gradebook';
export { matchStudents, spellingsOfName, type Matches } from './match';
export { chooseColumn, MOST_GRADEBOOK_BYTES, readGradebook, requireGradebookSize } from './read';
