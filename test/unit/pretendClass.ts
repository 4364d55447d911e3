// A class whose "code" only says which methods fail, so that marking can be tested without Java.
import { fullName, markedMethods } from '../../src/assignment';
import { folderInMemory, markWith } from '../tools/classInMemory';
import { asFolder } from './downloads';

/** `failing` and `unchecked` are methods' own names. `salt` makes the same results from other files. */
export const work = ({ failing = [], unchecked = [], salt = '' } = {}) => JSON.stringify({ failing, unchecked, salt });

export const RIGHT = work();
export const WRONG = work({ failing: ['judgeAllRows'] });
export const UNCHECKED = work({ unchecked: ['initialize'] });

export const pretendChecker = {
  javaVersion: 17,
  async check({ lab, assignment, sources }, { part, signal }) {
    signal?.throwIfAborted();
    const { failing, unchecked } = JSON.parse([...sources.values()][0]);
    const results = markedMethods(assignment)
      .filter((method) => method.part === (part ?? method.part))
      .map((method) => ({
        name: fullName(method),
        part: method.part,
        bonus: method.bonus,
        worth: method.points,
        standIns: [],
        status: failing.includes(method.name) ? 'failed' : unchecked.includes(method.name) ? 'notChecked' : 'passed',
      }));
    return { lab, assignment, results, compileErrors: [], notes: [] };
  },
};

/** By the start of a Canvas name, such as `ann_LATE_101_9001`, or by a folder with its slash. */
export const downloadOf = (uploads) =>
  asFolder(
    Object.entries(uploads).map(([name, text]) => [
      `${name}${name.endsWith('/') ? '' : '_'}MastermindWorld.java`,
      text,
    ]),
  );

export const moodle = (name, id) => `${name}_${id}_assignsubmission_file/`;

export const markInto = (folder, uploads, options?) => markWith(pretendChecker, folder, downloadOf(uploads), options);
export const update = (folder, uploads, options?) => markInto(folder, uploads, { isUpdate: true, ...options });

export async function marked(uploads, options?, there?) {
  const folder = folderInMemory(there);
  return { folder, ...(await markInto(folder, uploads, options)) };
}
