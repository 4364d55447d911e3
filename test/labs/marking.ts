import { markWith } from '../tools/classInMemory';
import { warmChecker } from './sharedChecker';

export const markInto = (folder, download, { checker = warmChecker(), ...options } = {}) =>
  markWith(checker, folder, download, options);
