// npm run bench -- [sections…] [--peer PATH_TO_MMSTRAT] [--project FOLDER] [--release VSIX]
import { readdirSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { inRoot } from '../tools/shell.mjs';
import { VSIX } from '../tools/vsix.mjs';
import { benchBurst } from './burst.mjs';
import { benchAgainstRelease, benchEditor } from './editor.mjs';
import { benchGrading, benchUploadsWithoutLab } from './grading.mjs';
import { benchLabs, benchOwnMethods } from './labs.mjs';
import { benchLive } from './live.mjs';
import { bundle, ms, report, timeProcess } from './measure.mjs';
import { benchPuzzles, benchSolver } from './solver.mjs';

const kilobytes = (path) => statSync(path).size / 1000;

const SECTIONS = {
  sizes() {
    for (const file of readdirSync(inRoot('dist'))) report(file, `${kilobytes(inRoot('dist', file)).toFixed(0)} KB`);
    report('VSIX', `${kilobytes(VSIX).toFixed(0)} KB`);
  },
  async parser() {
    for (const { name, time, size } of JSON.parse(timeProcess(process.execPath, [await bundle('parserRuns')]).output)) {
      report(name, `${ms(time)} for ${size} bytes, ${((1e6 * time) / size).toFixed(0)} ns a byte`);
    }
  },
  solver: benchSolver,
  puzzles: benchPuzzles,
  labs: benchLabs,
  methods: benchOwnMethods,
  grading: benchGrading,
  uploads: benchUploadsWithoutLab,
  editor: benchEditor,
  release: benchAgainstRelease,
  burst: benchBurst,
  live: benchLive,
};

export async function bench(args) {
  const { values, positionals } = parseArgs({
    args,
    options: { peer: { type: 'string' }, project: { type: 'string' }, release: { type: 'string' } },
    allowPositionals: true,
  });
  console.log(`\n${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
    console.log(`\n${name}`);
    await SECTIONS[name](values);
  }
}
