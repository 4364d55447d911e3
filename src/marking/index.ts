/** From a class's download to its report, feedback and gradebook. It needs Node, but no editor. */
export {
  addedAssignment,
  answersFor,
  assignmentFilesNear,
  changesInTeacherFiles,
  newsOfTeacherFiles,
  type Choices,
  type TeacherFiles,
} from './answers';
export { ClassIsBusy, FILES, urlIn, withClassLock, type ClassFolder } from './classFolder';
export { changesIn, looksLikeSameWork, studentsIn } from './classList';
export { isResultsFile } from './convert/oldFiles';
export type { FinalClass, FinalRow } from './decisions/finalMarks';
export { openFolderDownload, openZippedDownload, type Download } from './download';
export { classesIn, folderOfMarking, holdsAClass, readClassList, type FoundClass } from './findClasses';
export { newClassFolderName } from './folderName';
export { MOST_GRADEBOOK_BYTES, readGradebook, requireGradebookSize, safeName, type GradebookColumn } from './gradebook';
export { likelyPartFor, partNamedIn, type ColumnPart } from './gradebookColumn';
export { alreadyAClass, gradeClass, type Graded } from './gradeClass';
export { assignmentOf, classTitle, mainLabOf, partTitle, type Answers, type ClassList } from './markedClass';
export { projectOf } from './markStudent';
export type { Written } from './outputs';
export { classReport, type EditorView } from './pages/classReport';
export { loadCheckerVersion } from './checkerVersion';
export { loadPageAssets, type PageAssets } from './pages/page';
export { anonymousMethod } from './pages/withoutNames';
export { labsHandedIn, previewPoints, requireALab } from './preview';
export { refreshClass, type TeacherAction } from './refreshClass';
export { keyOf } from './student';
export {
  checkedCount,
  gradedSentence,
  keptSentence,
  mayBeLate,
  ranSentence,
  stillToMarkByHand,
  uploadSentences,
} from './summary';
export { teacherRemarks } from './remarks';
export { bestOfNote } from './intake/notes';
