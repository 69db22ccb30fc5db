import { appendFileSync, cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { checkout, IS_LONG } from '../rig/environment.ts'
import { bash, call, createRig, requestsOf, tarballOf, toolsIn, waitUntil, willCall, workflows } from '../rig/index.ts'
import { addProbe, MEMBERS, providersIn } from './members.ts'

async function rigWith(packages, profiles = ['headless']) {
  const rig = await createRig({ packages, profiles })
  onTestFinished(() => rig.close())
  for (const profile of profiles) addProbe(rig, profile)
  return rig
}

const WORK = [
  call('read', { file_path: 'a.txt' }),
  call('edit', { file_path: 'a.txt', old_string: 'old', new_string: 'new' }),
  bash('cp a.txt b.txt'),
]

/** Gives who provides each service. */
async function workIn(rig, profile) {
  const project = rig.workspace({ 'a.txt': 'old' })
  willCall(rig, ...WORK)
  const web = profile === 'web' ? await rig.web() : undefined
  const result = await (web ? (await web.session(project)).say('work') : project.headless('work'))
  expect(project.read('b.txt')).toBe('new')
  return providersIn(web ? await waitUntil(() => web.output.includes('SERVICES') && web.output) : result.stderr)
}

test.runIf(IS_LONG).each(Object.entries(MEMBERS))(
  '%s alone boots, and the built-in tools work',
  async (tarball, service) => {
    const rig = await rigWith([tarball], ['headless', 'web'])

    for (const profile of ['headless', 'web']) expect(Object.keys(await workIn(rig, profile))).toEqual([service])
  },
)

test('the composition mounts all five in order, with one SQLite and the to-do tool on', async () => {
  const rig = await rigWith(['dsh-crystra'], ['headless', 'web'])
  for (const profile of ['headless', 'web'])
    expect(Object.keys(await workIn(rig, profile)).toSorted()).toEqual(Object.values(MEMBERS).toSorted())

  expect((await rig.dsh(['--profile', 'web', '--dump-default-config'])).stdout).toMatch(
    /dsh-crystra\/session-coordinator[^]*dsh-crystra\/work-charter/,
  )
  expect(globSync('profiles/web/node_modules/**/better-sqlite3/package.json', { cwd: rig.home })).toHaveLength(1)
  expect(toolsIn(requestsOf(rig)[0])).toContain('todo_write')
})

test.runIf(IS_LONG).each([
  ['before', [...Object.keys(MEMBERS).toReversed(), 'dsh-crystra'], 'headless'],
  ['after', ['dsh-crystra', 'crystra-work-charter', 'crystra-execution'], 'web'],
])('with plugins added %s the composition, its copies run', async (_, packages, profile) => {
  const providers = await workIn(await rigWith(packages, [profile]), profile)

  expect(Object.values(providers)).toEqual(Array(5).fill(expect.stringMatching(/^dsh-crystra\//)))
})

test.runIf(IS_LONG)('setup overwrites nothing, and doctor gives a cure for each finding', async () => {
  const rig = await rigWith(['dsh-crystra'], ['web'])
  const project = rig.workspace()
  const doctor = async () => {
    const { status, findings } = (await project.crystra(['doctor', '--json'])).json
    return [
      status,
      ...findings
        .filter((finding) => finding.status !== 'READY')
        .map(({ detail, cure }) => `${detail} ${cure.length > 0}`),
    ]
  }
  const session = await (await rig.web()).session(project)

  expect((await session.command('/crystra doctor')).text).toMatch(/^NEEDS_CONFIGURATION[^]*Cure: \/crystra setup/)
  await session.command('/crystra setup')
  project.write('.crystra/roles.yaml', '# mine\n')
  await project.crystra(['setup'])
  expect([project.read('.crystra/roles.yaml'), await doctor()]).toEqual(['# mine\n', ['READY']])

  for (const [path, text] of Object.entries(
    workflows({ a: 'steps: [{ agent: { prompt: Hi, role: writer } }]', b: 'steps: [{ run: ls }]' }),
  ))
    project.write(path, text)
  await project.crystra(['adopt', 'b', '--yes'])
  project.write('.crystra/workflows/b.yaml', 'name: b\nsteps: [{ run: pwd }]')
  const [member] = globSync(join(rig.home, 'profiles/web/node_modules/**/@crystra/work-charter/README.md'))
  // The file is a link into pnpm's store.
  rmSync(member)
  writeFileSync(member, 'changed')
  writeFileSync(join(rig.home, 'crystra/session-coordinator.db'), 'not a database, by any reading of it')
  expect(await doctor()).toEqual([
    'DEGRADED',
    ...[
      /work-charter differs from its pin/,
      /coordinator.db is damaged/,
      /"writer" is not bound/,
      /changed since it was adopted/,
    ].map((words) => expect.stringMatching(new RegExp(`${words.source}.* true$`))),
  ])
  expect(rig.model.requests).toEqual([])
})

test('pack:verify names a member that differs from its pin, and refuses a development build as a candidate', async () => {
  const rig = await rigWith([], [])
  const copy = rig.workspace()
  cpSync(dirname(tarballOf('dsh-crystra')), copy.dir, { recursive: true, filter: (path) => !path.endsWith('.json') })
  appendFileSync(globSync(join(copy.dir, 'crystra-runtime-kit-*'))[0], '\0')
  const { code, stderr } = await copy.start('node', [
    join(checkout, 'scripts/release/verify.ts'),
    copy.dir,
    '--candidate',
  ]).done

  expect([code, stderr.match(/^\S+(?=, .* differs from its pin)/gm)]).toEqual([1, ['@crystra/runtime-kit']])
  expect(stderr).toContain('No receipt')
  expect(stderr.includes('is pinned to a local path')).toBe(!process.env.CRYSTRA_RELEASE_URL)
})

test('a change to inlined code needs a changeset for each package that carries it', async () => {
  const rig = await rigWith([], [])
  const manifests = globSync('packages/*/package.json', { cwd: checkout }).map((file) => [
    file,
    readFileSync(join(checkout, file), 'utf8'),
  ])
  const repository = rig.workspace({ ...Object.fromEntries(manifests), 'packages/host-kit/src/a.ts': '' })
  for (const args of [['init'], ['add', '-A'], ['commit', '-m', 'Release']]) repository.git(...args)
  for (const [, text] of manifests) repository.git('tag', `${JSON.parse(text).name}@${JSON.parse(text).version}`)
  repository.write('packages/host-kit/src/a.ts', 'changed')
  repository.write('.changeset/a.md', "---\n'@crystra/execution': patch\n---\nA fix\n")
  const { code, stderr } = await repository.start('node', [
    join(checkout, 'scripts/release/changesets.ts'),
    repository.dir,
  ]).done

  expect([
    code,
    stderr.includes('@crystra/execution'),
    stderr.includes('@crystra/work-charter carries'),
    stderr.includes('dsh-crystra carries'),
  ]).toEqual([1, false, true, true])
})
