// The limit only ends a test that hangs, so it leaves room for a busy machine.
export default {
  test: { dir: 'test', testTimeout: 600_000, hookTimeout: 600_000, allowOnly: false, maxWorkers: 2, maxConcurrency: 3 },
};
