// The newer DSH is simulated by its traces in the home, and the pinned one's download by the checkout's own DSH.
import { globSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkout, IS_LONG } from '../rig/environment.ts'
import { call, createRig, requestsOf, tarballOf, willCall } from '../rig/index.ts'
import { HELLO } from './stored.ts'

const INSTALLERS = {
  'bin/npm': '#!/bin/sh\n',
  'bin/pnpm': `#!/bin/sh
mkdir -p node_modules/.bin
printf '#!/bin/sh\\nexec "%s" "$@"\\n' '${checkout}/node_modules/.bin/dsh' > node_modules/.bin/dsh
chmod +x node_modules/.bin/dsh`,
}

test.runIf(IS_LONG)("the pinned DSH leaves a newer one's home as it is, and works in its own", async () => {
  const rig = await createRig({ profiles: [] })
  onTestFinished(() => rig.close())
  const project = rig.workspace({ ...HELLO, ...INSTALLERS })
  await project.start('chmod', ['+x', 'bin/npm', 'bin/pnpm']).done
  // The installers' folder is where setup looks first.
  mkdirSync(join(rig.home, 'crystra/host/pnpm/node_modules'), { recursive: true })
  const tools = join(rig.home, 'crystra/host/pnpm/node_modules/.bin')
  async function setUp() {
    await project.start('cp', ['-r', 'bin', tools]).done
    const { json } = await project.crystra(['setup', '--host', '--json'])
    await project.start('rm', ['-r', tools]).done
    return json
  }
  const { dsh, home } = await setUp()
  expect(home).toBe(rig.home)
  await project.crystra(['adopt', 'hello', '--yes'])

  const newer = { 'sessions/--shop--/one/session.v4.jsonl.zstd': '', '.credentials.yaml': 'KEY: plainword\n' }
  for (const [path, text] of Object.entries(newer)) {
    mkdirSync(dirname(join(rig.home, path)), { recursive: true })
    writeFileSync(join(rig.home, path), text)
  }
  const theirs = () =>
    globSync(['**', '.*'], { cwd: rig.home, exclude: ['crystra'] })
      .filter((path) => path !== '.')
      .map((path) => [path, lstatSync(join(rig.home, path)).ctimeMs])
  const before = theirs()
  const refused = { code: 2, stderr: expect.stringMatching(/A newer DSH uses .*session\.v4.*crystra setup --host/) }
  expect(await project.start(dsh, ['--profile', 'headless', 'hi']).done).toMatchObject(refused)
  expect(await project.crystra(['run', 'hello'])).toMatchObject(refused)

  expect((await setUp()).home).toBe(join(rig.home, 'crystra/home'))
  await project.start(dsh, ['plugin', '--profile', 'headless', 'add', tarballOf('dsh-crystra')]).done
  expect((await project.start(dsh, ['--profile', 'headless', 'say hello']).done).stdout).toBe('Hello.\n')
  expect((await project.crystra(['run', 'hello'])).stdout).toBe('Hello.\n')
  const records = ['.credentials.yaml', 'crystra/runtime-kit.db']
  willCall(rig, ...records.map((path) => call('read', { file_path: join(rig.home, path) })))
  await project.start(dsh, ['--profile', 'headless', 'read them']).done
  const results = requestsOf(rig)
    .at(-1)
    .messages.filter(({ role }) => role === 'tool')
  expect(results.map(({ content }) => content)).toEqual(records.map(() => expect.stringContaining("DSH's records")))
  expect(theirs()).toEqual(before)
})
