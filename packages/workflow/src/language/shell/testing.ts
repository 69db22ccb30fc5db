import { spawnSync } from 'node:child_process'

/** The bash that these tests run. CONTRIBUTING.md says how to try the one that macOS ships. */
export const BASH = process.env.CRYSTRA_TEST_BASH || 'bash'
export const IS_OLD_BASH = spawnSync(BASH, ['-c', '[ $BASH_VERSINFO = 3 ]']).status === 0
