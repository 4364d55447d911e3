export default {
  test: { include: ['test/{unit,labs}/*.test.ts'], testTimeout: 120_000, allowOnly: false, maxWorkers: 2 },
};
