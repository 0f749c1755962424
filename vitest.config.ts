import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The timeout only catches a hang: no test measures speed.
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
