import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Installing from git fetches every tool and builds the app. The timeouts only catch a hang.
  test: { include: ['tests/package/*.test.ts'], testTimeout: 60_000, hookTimeout: 400_000 },
});
