import { defineConfig } from 'vitest/config'

// The unit tests of every package, in one run. They need no build and no host: what does is in qualify/.
export default defineConfig({
  test: { include: ['packages/*/src/**/*.test.ts'], testTimeout: 30_000, maxWorkers: '100%' },
})
