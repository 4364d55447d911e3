/** What students start from, made from an assignment. It needs neither Node nor the editor. */
export { firstEdition } from './firstEdition';
export { hintsFor } from './hints';
export { javaStarter } from './javaStarter';
export {
  holdsNothing,
  keptSettingsRemark,
  SETTINGS_FILE,
  starterFiles,
  TASK_SHEET,
  withoutSolutionRemark,
  type RecordedChecks,
} from './starterFiles';
export { emptyMethodText, taskOf } from './taskComments';
export { PROVIDED_HEADING } from './worldJava';
