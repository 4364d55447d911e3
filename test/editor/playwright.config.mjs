import { inCache, PATIENCE } from '../tools/shell.mjs';

const OF_LABS = ['debugger', 'edition', 'grading', 'labs', 'live', 'sideBar', 'student'].map(
  (name) => `${name}.spec.mjs`,
);
const OWN_EDITOR = 'workspaces.spec.mjs';

export default {
  testMatch: '*.spec.mjs',
  outputDir: inCache('results'),
  // An editor takes a while to start, so each project's tests share one. They run in the same order every time.
  workers: 2,
  projects: [
    { name: 'game', testIgnore: [...OF_LABS, OWN_EDITOR], workers: 1 },
    { name: 'labs', testMatch: OF_LABS, workers: 1 },
    { name: 'workspaces', testMatch: OWN_EDITOR },
  ],
  timeout: 8 * PATIENCE,
  expect: { timeout: PATIENCE },
  forbidOnly: true,
  reporter: 'list',
};
