/** The checker, as its clients use it. It needs Node and a JDK, and knows nothing of the editor. */
export { CannotCheck } from './cannotCheck';
export { Checker, type CheckerOptions, type CheckOptions } from './checker';
export { openFolderDownload, openZippedDownload, type Download } from './grading/download';
export { checkedCount, gradeClass, gradedSentence, type Graded } from './grading/gradeClass';
export type { Line } from './grading/marking';
export { writeOutputs } from './grading/outputs';
export { labTitle, type LabId } from './markers';
export { loadPageAssets, type PageAssets } from './pages/page';
export { marksOf, parsePoints, pointsTemplate, type Points } from './points';
export { checkBest } from './projects/best';
export { diskTree, walk, type FileTree, type StudentFile } from './projects/files';
export { isFolder, openPath } from './projects/openPath';
export { findLabs, readProject, rootOf, type FoundLab, type Project } from './projects/project';
export type { MethodResult, Part, Report, Status } from './result';
