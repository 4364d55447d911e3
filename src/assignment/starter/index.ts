/** What students start from, made from an assignment. It needs neither Node nor the editor. */
export { firstEdition } from './firstEdition';
export { javaStarter } from './javaStarter';
export { holdsNothing, JAVA_SETTINGS, SETTINGS_FILE, starterFiles, TASK_SHEET } from './starterFiles';
export { taskOf } from './taskComments';
