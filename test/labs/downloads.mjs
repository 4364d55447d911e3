// Downloads as learning systems make them, built from the solutions and their mutants.
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { solution, starter } from './solutions.mjs';

export const inside = (folder, files) => [...files].map(([name, text]) => [`${folder}/${name}`, text]);

// One time for every file, so that the same files always make the same zip.
const mtime = new Date(2025, 0, 1);

export function zipOf(files) {
  const zip = new ZipFile();
  for (const [name, contents] of files)
    if (name.endsWith('/')) zip.addEmptyDirectory(name, { mtime });
    else zip.addBuffer(Buffer.from(contents), name, { mtime, compress: contents.length > 0 });
  zip.end();
  return buffer(zip.outputStream);
}

/** For what a zip library refuses to write: the bytes of a name are swapped for as many others. */
export const patched = (zip, from, to) => Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

function encrypted(zip) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1)) zip[at + 8] |= 1;
  return zip;
}

export const ROW_SEVEN = ['Judge.judgeAllRows', 'row <= 7', 'row < 7'];
const SWAPPED = ['Judge.judgeRow', '4 + i, row', 'row, 4 + i'];
const SHOUTS = ['Judge.judgeAllRows', 'for', 'System.out.println("<script>alert(1)</script>"); for'];
const NO_SUBTRACTION = ['RowOfColors.numCodeWhite', ' - numCodeBlack(other)', ''];
const GBK_HOMEWORK = '\xd7\xf7\xd2\xb5';

/** The entries of a Canvas download that has one student for each thing that can happen. */
export async function canvasClass() {
  const right = solution('greenfoot');
  const nested = async (depth) => zipOf(depth > 1 ? [['inner.zip', await nested(depth - 1)]] : right);
  const rows = solution('console', NO_SUBTRACTION);
  const fromWindows = await zipOf(inside('HOME@a@b', solution('greenfoot', ROW_SEVEN, SHOUTS)));
  const entries = {
    'perfect_101_9001_lab.zip': zipOf([
      ...inside('mastermind', right),
      ...inside('__MACOSX/mastermind', starter('greenfoot')),
    ]),
    'windows_LATE_102_9002_作业.zip': patched(fromWindows, 'HOME@a@b/', `${GBK_HOMEWORK}\\a\\b\\`),
    'loose_103_9003_RowOfColors.java': starter('console').get('RowOfColors.java'),
    'loose_103_9004_Game.java': rows.get('Game.java'),
    'loose_103_10005_RowOfColors-1.java': rows.get('RowOfColors.java'),
    'twice_104_9006_old.zip': zipOf(starter('greenfoot')),
    'twice_104_10007_new.zip': zipOf(solution('greenfoot', ROW_SEVEN)),
    'several_105_9008_all.zip': zipOf([
      ...inside('backup', starter('greenfoot')),
      ...inside('work/final', solution('greenfoot', SWAPPED)),
      ...inside('console', solution('console')),
    ]),
    'nested_106_9009_a.zip': nested(3),
    'toodeep_107_9010_a.zip': nested(4),
    'damaged_108_9011_a.zip': (await zipOf(right)).subarray(0, 2000),
    'locked_109_9012_a.zip': encrypted(await zipOf(right)),
    'rar_110_9013_a.rar': 'Rar!',
    'edition_111_9014_a.zip': zipOf([['MastermindWorld.java', 'class MastermindWorld {}']]),
    'broken_112_9015_a.zip': zipOf(solution('greenfoot', ['Judge.judgeCurrentRow', 'getY()', 'getZ()'])),
    'typed_113_text.html': '<p>Sorry</p>',
    '=1+1<b>_114_9016_a.zip': patched(await zipOf(inside('UP/UP', starter('greenfoot'))), 'UP/UP/', '../../'),
  };
  return Promise.all(Object.entries(entries).map(async ([name, contents]) => [name, await contents]));
}
