/** What students start from, made from an assignment. It needs neither Node nor the editor. */
export { javaStarter } from './javaStarter';
