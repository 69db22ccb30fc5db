import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'

export const checkout = resolve(import.meta.dirname, '../..')

// DSH's sandbox lets every command write under /tmp, which would hide a missing denial.
export const SCRATCH = existsSync('/var/tmp') ? '/var/tmp' : tmpdir()

/** The full path of a DSH to test on, in place of the checkout's own. */
export const OTHER_HOST = process.env.CRYSTRA_DSH_BINARY

/** The slowest tests run only when this is set, so that `npm test` stays under 15 minutes. */
export const IS_LONG = Boolean(process.env.CRYSTRA_LONG)

interface Places {
  dshHome: string
  userHome: string
  bin: string
  modelUrl: string
}

/** Built from nothing but PATH, so that no real key, DSH setting or git configuration can reach a test. */
export function isolatedEnvironment({ dshHome, userHome, bin, modelUrl }: Places): Record<string, string> {
  const path = [bin, join(checkout, 'node_modules/.bin'), dirname(process.execPath), process.env.PATH]
  return {
    PATH: path.join(delimiter),
    HOME: userHome,
    LANG: 'C.UTF-8',
    DSH_HOME: dshHome,
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'not-a-real-key',
    DEEPSEEK_BASE_URL: modelUrl,
    DEEPSEEK_SEARCH_BASE_URL: modelUrl,
    // Whoever qualifies a newer DSH sets this, or the plugins would stand down in every test.
    CRYSTRA_ALLOW_ANY_DSH: process.env.CRYSTRA_ALLOW_ANY_DSH ?? '',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'Test User',
    GIT_AUTHOR_EMAIL: 'test@example.com',
    GIT_COMMITTER_NAME: 'Test User',
    GIT_COMMITTER_EMAIL: 'test@example.com',
    // In a new home, each would ask its registry for a newer version of itself.
    npm_config_update_notifier: 'false',
    pnpm_config_update_notifier: 'false',
  }
}
