import { markWith } from '../tools/classInMemory';
import { sharedChecker } from './sharedChecker';

export const markInto = (folder, download, { checker = sharedChecker(), ...options } = {}) =>
  markWith(checker, folder, download, options);
