import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { IS_LONG } from '../rig/environment.ts'
import { createRig } from '../rig/index.ts'
import { HELLO } from './stored.ts'

async function machineWith(tarball, profile = 'web') {
  const rig = await createRig({ packages: [tarball], profiles: [profile] })
  onTestFinished(() => rig.close())
  const project = rig.workspace(HELLO)
  const faults = async () =>
    (await project.crystra(['doctor', '--json'])).json.findings.filter(({ status }) => status !== 'READY')
  return { project, faults, writeInHome: (path, text) => writeFileSync(join(rig.home, path), text) }
}

test.each([
  ['dsh-crystra', 'dsh-crystra-execution', 'web'],
  ['crystra-execution', 'crystra-execution', 'headless'],
])('doctor and run say when %s has the execution plugin turned off', async (tarball, row, profile) => {
  const { project, faults, writeInHome } = await machineWith(tarball, profile)
  expect(await project.crystra(['run', 'hello'])).toMatchObject({ code: 0, stdout: 'Hello.\n' })
  writeInHome(`profiles/${profile}/cordis.patch.yml`, `- { id: ${row}, disabled: true }\n`)

  expect(await faults()).toMatchObject([{ status: 'NEEDS_CONFIGURATION', cure: expect.stringContaining('patch.yml') }])
  expect(await project.crystra(['run', 'hello'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('turned off'),
  })
})

test('doctor finds a bad CSP setting, and a bad roles file that no workflow uses yet', async () => {
  const { project, faults, writeInHome } = await machineWith('dsh-crystra')
  writeInHome('settings.yaml', 'csp-runtime: { handoff: { tokenTtlSeconds: soon } }')
  project.write('.crystra/roles.yaml', 'writer: { model: only }')

  expect(await faults()).toMatchObject([
    { check: 'csp-runtime: settings', detail: expect.stringContaining('tokenTtlSeconds') },
    { check: 'roles', detail: expect.stringContaining('roles.yaml') },
  ])
})

test.runIf(IS_LONG)('doctor names the profile that it checked, and blames no host for a broken file', async () => {
  const { project, faults, writeInHome } = await machineWith('crystra-execution')
  expect((await project.crystra(['doctor'])).stdout).toContain('ok profile: "web" boots.')

  writeInHome('settings.yaml', 'a: [')
  expect(await faults()).toMatchObject([
    { detail: expect.stringContaining('did not boot'), cure: expect.stringMatching(/^Mend the file/) },
  ])

  writeInHome('profiles/web/package.json', '{')
  expect((await project.crystra(['doctor'])).stderr).toContain('profiles/web/package.json')
})

test.runIf(IS_LONG)('the pinned copy takes the config of the row that stands down for it', async () => {
  const both = await createRig({ packages: ['crystra-csp-runtime', 'dsh-crystra'] })
  try {
    writeFileSync(
      join(both.home, 'profiles/headless/cordis.patch.yml'),
      '- { id: csp-runtime, config: { capture: { enabled: maybe } } }',
    )
    expect((await both.workspace().crystra(['doctor'])).stdout).toMatch(/csp-runtime: settings: .*capture.enabled/)
  } finally {
    await both.close()
  }
})
