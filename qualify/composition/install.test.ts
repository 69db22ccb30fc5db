import { cpSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { IS_LONG, checkout } from '../rig/environment.ts'
import { createRig, tarballOf } from '../rig/index.ts'
import { registrySettings } from '../rig/registry.ts'
import { HELLO } from './stored.ts'

async function emptyRig() {
  const rig = await createRig({ packages: [] })
  onTestFinished(() => rig.close())
  return rig
}

/** Gives the `crystra` of a global install. */
async function installGlobally(rig) {
  const prefix = rig.workspace()
  const { code, stderr } = await prefix.start('npm', [
    'install',
    '--global',
    '--prefix',
    prefix.dir,
    '--offline',
    '--no-audit',
    tarballOf('dsh-crystra'),
  ]).done
  expect(code, stderr).toBe(0)
  return join(prefix.dir, 'bin/crystra')
}

test.each(['crystra', 'csp'])('%s refuses an old Node in one line', async (program) => {
  const rig = await emptyRig()
  const bin = dirname(await installGlobally(rig))
  const project = rig.workspace({ 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.0.0' })" })

  expect(await project.start('node', ['-r', './old.cjs', join(bin, program), '--help']).done).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^.* needs Node 22.19 .*\n$/),
  })
})

test('"crystra help" succeeds for a verb, and fails for a word that is none', async () => {
  const rig = await emptyRig()
  const crystra = await installGlobally(rig)
  const help = (word) => rig.workspace().start(crystra, ['help', word]).done

  expect(await help('run')).toMatchObject({ code: 0, stdout: expect.stringContaining('--dry-run') })
  expect(await help('nonsense')).toMatchObject({ code: 2, stdout: '' })
})

test.runIf(IS_LONG)('from a local git URL, a workflow runs', { timeout: 400_000 }, async () => {
  const rig = await emptyRig()
  const source = rig.workspace()
  const skipped = /\/(?:node_modules|dist|artifacts|\.git|\.turbo|\.toolchain)$/
  cpSync(checkout, source.dir, { recursive: true, filter: (path) => path === checkout || !skipped.test(path) })
  // A commit of its own, which no store has cached.
  for (const args of [['init'], ['add', '-A'], ['commit', '-m', source.dir]]) source.git(...args)
  const url = `git+file://${source.dir}`
  const flags = [`--allow-build=@crystra/execution@${url}`, '--allow-build=better-sqlite3']
  const added = await rig.dsh(
    ['plugin', '--profile', 'headless', 'add', `${url}#path:packages/crystra-execution`, ...flags],
    { env: registrySettings() },
  )
  expect(added.code, added.stdout + added.stderr).toBe(0)

  const crystra = join(rig.home, 'profiles/headless/node_modules/.bin/crystra')
  expect(await rig.workspace(HELLO).start(crystra, ['run', 'hello']).done).toMatchObject({
    code: 0,
    stdout: 'Hello.\n',
  })
})
