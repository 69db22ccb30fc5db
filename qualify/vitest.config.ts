import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Each test boots real DSH processes, which take seconds and a core apiece. Tests also wait on timers and
  // the disk, so a third worker keeps two cores busy.
  test: { maxWorkers: 3, testTimeout: 120_000, hookTimeout: 120_000 },
})
