/** Finding a student's project and checking it. It needs Node and a JDK, and knows nothing of the editor. */
export { Checker, type CheckerOptions, type CheckOptions } from './checker';
export { ownErrors, type Build, type CompileError, type SourceLine } from './java/build';
export { findMethod, tokensOf, withoutComments } from './javaText';
export { isTemporary } from './javaFailed';
export {
  byHandIn,
  defaultedMethods,
  marksOf,
  pointsSentence,
  totalOf,
  worthOf,
  type PointsEarned,
  type Points,
} from './points';
export { namesMethodOf, parsePoints, pointsTemplate, requirePointsFor } from './pointsFile';
export { checkBest, MOST_PROJECTS } from './projects/best';
export * from './projects/files';
export { editionsSought, findLabs, type Editions, type FoundLab } from './projects/findLabs';
export { projectFolderOf } from './projects/handedInFiles';
export { isFolder, openPath } from './projects/openPath';
export { readProject, rootOf, type Project } from './projects/project';
export { classNameOf, isSource, isSourceOrText, textOf } from './projects/sources';
export { MOST_BYTES, unzipAll, type Unzipped } from './projects/unzipAll';
export { isArchive, isOtherArchive, isZip, openZip, tooManyEntries, type Zip } from './projects/zip';
export type { Cause, Finding, MethodResult, Note, Outcome, Report, Status } from './result';
export { NoJdk } from './java/jdk';
export { zipOf, type ZippedFile } from './projects/makeZip';
export { recordChecks } from './solution/recordChecks';
export { updateSolution, type SolutionFolder } from './solution/updateSolution';
