export default { test: { include: ['test/unit/**/*.test.ts'], testTimeout: 120_000, allowOnly: false } };
