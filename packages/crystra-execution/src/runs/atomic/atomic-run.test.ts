import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Snapshots } from '@crystra/snapshots'
import { expect, test, vi } from 'vitest'
import { describeRequest } from '@crystra/workflow/engine/describe'
import type { Executor } from '@crystra/workflow/engine/ports'
import { Bench } from '../testing.ts'
import { journalOf } from '../../store/open.ts'

const GIT =
  'git init -qb main; git config user.name D; git config user.email d@example.com; git add -A; git commit -qm First'

/** An atomic workflow on real files. `meanwhile` acts as the person does while a call waits for its approval. */
function atomic(setUp: string, steps: string, meanwhile: Record<string, string> = {}) {
  const bench = new Bench({ main: `atomic: true\nsteps: ${steps}` })
  const env = { PATH: process.env.PATH }
  const sh = (command: string): string =>
    execFileSync('bash', ['-ec', command], { cwd: bench.root, env, stdio: 'pipe' }).toString().trim()
  const execute: Executor = async ({ step, request }, context) => {
    if (meanwhile[step]) sh(`${meanwhile[step]}; sleep 0.15`)
    await context.onDispatch()
    if (request.kind === 'tool')
      writeFileSync(join(bench.root, String(request.args.file_path)), String(request.args.content))
    else sh(describeRequest(request))
    return { kind: 'done', value: {} }
  }
  bench.host.executor = () => execute
  sh(`printf 'home\\n.crystra\\n*.log\\n' > .gitignore; ${setUp}; sleep 0.03`)
  return { bench, sh }
}

const FAIL = '{ fail: no }'
const write = (path: string, more = ''): string => `{ tool: write, with: { file_path: ${path}, content: new }${more} }`

test('puts back commands and file steps that overlap, an ignored file and a file behind a link', async () => {
  const { bench, sh } = atomic(
    'echo old | tee a b real > x.log; ln -s real link',
    `[{ steps: [{ run: 'echo 1 >> a; rm b' }, ${['a', 'x.log', 'link'].map((path) => write(path, ', needs: []')).join()}] }, ${FAIL}]`,
  )
  expect((await bench.start()).putBack).toMatchObject({ files: ['a', 'b', 'real', 'x.log'], left: [] })
  expect(sh('cat a b real x.log | uniq')).toBe('old')
})

test('a private file or folder that was deleted comes back private', async () => {
  const { bench, sh } = atomic(
    'umask 022; mkdir -m 700 keys; echo k | tee key plain > keys/a; chmod 600 key',
    `[{ run: rm -r key keys plain }, ${FAIL}]`,
  )
  await bench.start()
  expect(sh('ls -ld key keys | cut -c 1-10')).toBe('-rw-------\ndrwx------')
})

test('leaves what the person changed during an approval, during a read, or between two changes of the run', async () => {
  const { bench, sh } = atomic(
    'touch a b c d',
    `[{ id: one, run: 'echo run | tee a >> b' }, { id: look, run: 'true', effect: read }, { id: two, run: 'echo run >> b' }, ${FAIL}]`,
    { one: 'echo mine > c', look: 'echo mine | tee d >> b' },
  )
  expect((await bench.start()).putBack).toMatchObject({ files: ['a'], left: [{ path: 'b' }] })
  expect(sh('cat a b c d')).toBe('run\nmine\nrun\nmine\nmine')
})

test.each([
  ['moved from an ignored name', 'mv x.log kept', 'kept'],
  ['no longer ignored', 'echo home > .gitignore', 'x.log'],
])('does not delete the only copy of a file that was %s', async (_how, command, path) => {
  const { bench, sh } = atomic('echo precious > x.log', `[{ run: '${command}' }, ${FAIL}]`)
  expect((await bench.start()).putBack?.left).toEqual([{ path, reason: expect.stringContaining('only copy') }])
  expect(sh(`cat ${path}`)).toBe('precious')
})

test('takes back a rename with an edit, and keeps what the person had staged', async () => {
  const { bench, sh } = atomic(
    `echo 1 | tee a > b; ${GIT}; echo 2 > b; git add b; echo 3 > b`,
    `[{ run: 'git mv a c; echo 2 >> c; git add -A' }, ${FAIL}]`,
  )
  const look = 'git status --short; git diff --cached; git diff'
  const before = sh(look)
  expect((await bench.start()).putBack).toMatchObject({ files: ['a', 'c'], left: [], refs: [] })
  expect(sh(look)).toBe(before)
})

test('puts nothing back in the middle of a conflict', async () => {
  const { bench, sh } = atomic(
    `echo 1 > a; ${GIT}; git checkout -qb other; echo 2 > a; git commit -qam 2; git checkout -q main; echo 3 > a; git commit -qam 3`,
    `[{ run: 'git merge other || true' }, ${FAIL}]`,
  )
  expect((await bench.start()).putBack).toMatchObject({
    files: [],
    left: [{ path: 'a', reason: 'git has stopped at a conflict' }],
  })
  expect(sh('git status --short')).toBe('UU a')
})

test('a file may be broken between two steps, or have been broken before', async () => {
  const { bench } = atomic(
    `echo '{}' > a.json; echo '{' > b.json`,
    `[{ run: 'echo [ | tee a.json > b.json' }, { run: 'echo ] >> a.json' }]`,
  )
  expect(await bench.start()).toMatchObject({ status: 'succeeded' })
})

test('finishes putting back when that was cut short, and runs no step again', async () => {
  const { bench, sh } = atomic('touch a', `[{ run: 'echo run > a' }, { run: 'echo ran >> x.log; false' }]`)
  vi.spyOn(Snapshots.prototype, 'restore').mockRejectedValueOnce(new Error('The process died.'))
  await expect(bench.start()).rejects.toThrow('died')
  const { id } = journalOf(bench.crystra).runs.list(bench.root)[0]!
  expect(await bench.resume(id)).toMatchObject({ status: 'failed', resumable: false, putBack: { files: ['a'] } })
  expect(sh('cat a x.log; ls home/crystra/workspaces/*/pins')).toBe('ran')
})

test('a step does not run when no snapshot can be taken', async () => {
  const { bench, sh } = atomic('mkdir -p home/crystra; touch home/crystra/workspaces', `[{ run: touch made }]`)
  expect((await bench.start()).error).toContain('could not have been put back')
  expect(sh('ls')).toBe('home')
})
