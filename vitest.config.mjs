import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{unit,cases,protocol}/**/*.test.ts'],
    testTimeout: 60_000,
    // The core keeps no state between projects, so test files can share one load of it.
    isolate: false,
  },
});
