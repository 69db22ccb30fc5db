// Runs the recipes as the manual has them, on a machine that has the packed tarball and no DSH.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { checkout } from '../rig/environment.ts'
import { createRig, type Rig, tarballOf, type Workspace } from '../rig/index.ts'

const BLOCKS = [...readFileSync(join(checkout, 'docs/guides/recipes.md'), 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)]
const blockIn = (language: string): string => BLOCKS.find((block) => block[1] === language)?.[2] ?? ''
/** Each YAML block begins with a comment that names its file. */
const FILES = Object.fromEntries(
  BLOCKS.flatMap(([, language, text = '']) => (language === 'yaml' ? [[text.slice(2, text.indexOf('\n')), text]] : [])),
)

let rig: Rig
let project: Workspace
let bin: string
let env: Record<string, string>
let job: SpawnSyncReturns<string>[]

function sh(script: string, variables = env, cwd = project.dir): SpawnSyncReturns<string> {
  return spawnSync('/bin/sh', ['-ec', script], { cwd, env: variables, encoding: 'utf8' })
}

// The job of GitHub Actions runs first, since it installs the command for the others.
beforeAll(async () => {
  rig = await createRig({ packages: [] })
  const tarball = readFileSync(tarballOf('crystra-execution'))
  const deploy = '#!/bin/sh\necho "$1 $DEPLOY_TOKEN" | tee deployed\n'
  project = rig.workspace(
    { ...FILES, 'tools/crystra-execution-0.1.0.tgz': tarball, 'deploy.sh': deploy, 'src/a': 'a\n' },
    'project',
  )
  chmodSync(join(project.dir, 'deploy.sh'), 0o755)
  project.git('init', '-q')
  project.git('add', 'src', '.crystra')
  project.git('commit', '-qm', 'Start')

  const home = dirname(project.dir)
  bin = join(home, 'node/bin')
  mkdirSync(bin, { recursive: true })
  for (const program of ['node', 'npm'])
    symlinkSync(sh(`command -v ${program}`, rig.env).stdout.trim(), join(bin, program))
  const ofGit = Object.entries(rig.env).filter(([name]) => name.startsWith('GIT_'))
  env = { ...Object.fromEntries(ofGit), HOME: home, PATH: `${bin}:/usr/bin:/bin` }

  const runner = { GITHUB_REF_NAME: 'v1.2.0', npm_config_prefix: dirname(bin), npm_config_offline: 'true' }
  const text = String(FILES['.github/workflows/deploy.yml']).replace(
    '${{ secrets.DEPLOY_TOKEN }}',
    'a-token-of-the-test',
  )
  job = [...text.matchAll(/- run: (.*)\n(?: +env:\n +(\w+): (.*))?/g)].map(([, script = '', name, value]) =>
    sh(script, { ...env, ...runner, ...(name && { [name]: value }) }),
  )
})
afterAll(() => rig.close())

test('the job of GitHub Actions installs the tarball, and gives the workflow its input and its secret', () => {
  expect(
    job.map(({ status }) => status),
    job.map(({ stderr }) => stderr).join(),
  ).toEqual([0, 0])
  expect(job[1]?.stdout).toBe('Deployed v1.2.0.\n')
  expect(job[1]?.stderr).not.toContain('a-token-of-the-test')
  expect(project.read('deployed')).toBe('v1.2.0 a-token-of-the-test\n')
  expect(sh('crystra run nightly').stderr).toMatch(/Cannot start DSH.*--no-host/s)
})

test('doctor finds the machine ready once it is told that there is no DSH', () => {
  expect(sh('crystra doctor').stdout).toMatch(/^DEGRADED/)
  expect(sh('crystra doctor --no-host')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^READY/) })
})

test("the crontab works in cron's bare environment", () => {
  const [path = '', entry = ''] = blockIn('crontab').split('\n')
  const home = String(env.HOME)
  const bare = { HOME: home, LOGNAME: 'ada', SHELL: '/bin/sh', PATH: path.replace('PATH=/opt/node/bin', bin) }

  expect(entry).not.toContain('%')
  expect(sh(entry.split(' ').slice(5).join(' '), bare, home).status).toBe(0)
  expect(project.read('../nightly.log')).toContain('Saved a bundle.')
  expect(readdirSync(join(project.dir, 'backups'))).toHaveLength(1)
})

test('the git hook stops an untidy commit, and lets a tidy one through', () => {
  expect(sh(blockIn('sh')).status).toBe(0)

  const untidy = sh('echo "b " > src/a; git commit -am Untidy')
  expect([untidy.status, untidy.stderr]).toEqual([1, expect.stringContaining('trailing whitespace')])
  // This is the mark of DSH's tool shell.
  const tidy = sh('echo b > src/a; cd src; DSH_SHELL=1 git commit -m Tidy a')
  expect([tidy.status, tidy.stderr]).toEqual([0, expect.stringContaining('Running in this git hook')])
})

test("a hook's step can use git from a subfolder of a linked worktree, and in another repository", () => {
  const steps = `
  - { run: git status --porcelain --untracked-files=no > "$HOME/status", cwd: src }
  - { run: 'git init -q "$HOME/other"; cd "$HOME/other"; touch theirs; git add theirs' }`
  project.git('worktree', 'add', '-q', '../linked')
  project.write('../linked/.crystra/workflows/look.yaml', `name: look\nsteps:${steps}`)
  project.write('../hooks/pre-commit', '#!/bin/sh\ncrystra run look --no-host\n')
  const commit =
    'cd ../linked; echo c > src/a; git add src; chmod +x ../hooks/*; git -c core.hooksPath=../hooks commit -qm Linked'

  expect(sh(`${commit}; git show --format= --name-only`).stdout).toBe('src/a\n')
  expect(project.read('../status')).toBe('M  src/a\n')
})
