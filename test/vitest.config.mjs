import { bundledTests } from './tools/bundledTests.mjs';
import { inRoot, THRIFTY_NODE } from './tools/shell.mjs';

export default {
  plugins: [bundledTests('unit/solver.test.ts', 'unit/judges.test.ts', 'unit/saveFile.test.ts')],
  // The unit suite runs the host suite's plain tests in a simulated window, which has no Java.
  resolve: { alias: { vscode: inRoot('test/simulated/vscode.ts') } },
  define: { HAS_JAVA: 'false' },
  test: {
    dir: 'test',
    // The limit only ends a test that hangs, so it leaves room for a busy machine.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    allowOnly: false,
    maxWorkers: 2,
    maxConcurrency: 3,
    // A worker keeps its modules from file to file, and with them one warm Java compiler.
    isolate: false,
    globalSetup: 'test/tools/temporaryFiles.mjs',
    execArgv: THRIFTY_NODE,
  },
};
