import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Each test boots real DSH processes, which take seconds and a core apiece. On two cores, a third worker is slower.
  test: { maxWorkers: 2, testTimeout: 120_000, hookTimeout: 120_000, globalSetup: 'rig/installed-copies.ts' },
})
