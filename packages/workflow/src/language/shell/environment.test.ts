import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { deliverVariables, searchPathsIn } from './environment.ts'

test.each([
  ['PATH', './tools:$PATH', './tools:/usr/bin:/bin'],
  ['PATH', '~/bin:${HOME}/x:$(id):"`id`', '/home/me/bin:/home/me/x:$(id):"`id`'],
  ['PYTHONPATH', 'src:$PYTHONPATH', 'src:lib'],
  ['JSON_PATH', '$HOME.a', '$HOME.a'],
  ['PRICE', '$PRICE', '$PRICE'],
  ['EMPTY', '', ''],
])('%s: %s', (name, value, expected) => {
  const env = { [name]: value }
  const { prefix, variables } = deliverVariables(
    env,
    searchPathsIn(env, () => null),
  )
  const inherited = { PATH: '/usr/bin:/bin', HOME: '/home/me', PYTHONPATH: 'lib', SHLVL: '1' }
  const script = `${prefix}printf %s "$${name}\${CRYSTRA_ENV_0-}"`

  expect(String(execFileSync('bash', ['-c', script], { env: { ...inherited, ...variables } }))).toBe(expected)
})
