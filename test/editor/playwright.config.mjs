import { inCache, PATIENCE } from '../tools/shell.mjs';

export default {
  testMatch: '*.spec.mjs',
  outputDir: inCache('results'),
  // The tests share one editor, which takes a while to start.
  workers: 1,
  timeout: 8 * PATIENCE,
  expect: { timeout: PATIENCE },
  forbidOnly: true,
  reporter: 'list',
};
