/** From a class's download to its report, feedback and gradebook. It needs Node, but no editor. */
export { openFolderDownload, openZippedDownload, type Download } from './download';
export { checkedCount, gradeClass, gradedSentence, type Graded } from './gradeClass';
export { projectOf, type StudentRow } from './markStudent';
export { safeName, writeOutputs } from './outputs';
export { classReport } from './pages/classReport';
export { loadPageAssets, type PageAssets } from './pages/page';
