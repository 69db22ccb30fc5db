import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import { createRig, DEFAULT_REPLY_TEXT, tarballOf, workflows } from '../rig/index.ts'

const HELLO = workflows({ hello: 'match: [say hello]\nsteps: [{ run: echo hi }]\nreply: Hello.' })

test('npm install -g gives a crystra that runs with no profile of its own', async () => {
  const rig = await createRig({ packages: [] })
  onTestFinished(() => rig.close())
  const workspace = rig.workspace(HELLO)
  const prefix = rig.workspace().dir
  const flags = ['--global', '--prefix', prefix, '--offline', '--no-audit']
  const install = await workspace.start('npm', ['install', ...flags, tarballOf('crystra-execution')]).done
  expect(install.code, install.stderr).toBe(0)

  const run = await workspace.start(join(prefix, 'bin/crystra'), ['run', 'hello']).done
  expect(run).toMatchObject({ code: 0, stdout: 'Hello.\n' })
})

test.runIf(IS_LONG)('with the plugin removed, DSH boots and its sessions open and go on', async () => {
  const rig = await createRig({ profiles: ['web'] })
  onTestFinished(() => rig.close())
  const workspace = rig.workspace(HELLO)
  await workspace.crystra(['adopt', 'hello', '--yes'])
  await workspace.crystra(['run', 'hello'])
  const before = await rig.web()
  const session = await before.session(workspace)
  await session.command('/crystra list')
  await session.say('say hello')
  await before.stop()

  expect((await rig.dsh(['plugin', '--profile', 'web', 'remove', '@crystra/execution'])).code).toBe(0)
  const after = await rig.web()
  const sessions = await after.sessions()
  expect(sessions).toHaveLength(1)
  for (const { sessionId } of sessions) expect(JSON.stringify(await after.open(sessionId))).toContain('Hello.')
  expect((await after.resume(session.id).say('say hello')).text).toBe(DEFAULT_REPLY_TEXT)
})
