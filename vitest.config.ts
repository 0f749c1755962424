import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: 'tests/unit/seed.ts',
    // It only catches a hang: no test measures speed.
    testTimeout: 120_000,
    maxWorkers: '100%',
  },
});
