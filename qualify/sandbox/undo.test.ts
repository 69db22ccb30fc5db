import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { isAlive } from '../../packages/host-kit/src/processes.ts'
import { walk } from '../../packages/runtime-kit/src/undo/disk.ts'
import { raw } from '../../packages/runtime-kit/src/undo/names.ts'
import { checkout } from '../rig/environment.ts'
import { bash, call, createRig, requestsOf, resultsOf, waitUntil, willCall, writeSettings } from '../rig/index.ts'

let rig, web, project, session
const turn = (...steps) => resultsOf(rig, session, ...steps)
const undo = async (options = '') => (await session.command(`/runtime_kit_undo ${options}`)).text
const contentOf = (path, stat) =>
  stat.isFile() ? hash('sha1', readFileSync(raw(path))) : stat.isSymbolicLink() && readlinkSync(raw(path))
const tree = () =>
  Object.fromEntries(
    [...walk(project.dir, (path) => !path.endsWith('.git'))].map(([path, stat]) => [
      path,
      [stat.mode, contentOf(path, stat)],
    ]),
  )
const fill = (folder, count) => {
  for (let at = 0; at < count; at++) project.write(`${folder}/${at}.js`, `${at}`)
}
const script = (code) => bash(`node - <<'END'\nconst fs = require('fs')\n${code}\nEND`)
const inProject = (path) => join(project.dir, path)
const asideIn = (report) => /is kept in (.+)/.exec(report)[1]

/** Has the model run a command that waits in the middle, and does something meanwhile. */
async function during([first, second], meanwhile) {
  // A named pipe opens only once both ends are there, and needs no write outside the workspace.
  const pipe = join(project.dir, '..', `${session.id}.pipe`)
  execFileSync('mkfifo', [pipe])
  willCall(rig, bash(`${first}; cat ${pipe}; ${second}`))
  const ended = session.say('Go on.').catch(() => {})
  const held = await open(pipe, 'w')
  await meanwhile()
  await held.close()
  return { ended }
}

beforeAll(async () => {
  rig = await createRig({ profiles: ['web'], packages: ['crystra-runtime-kit'] })
  writeSettings(rig, { 'runtime-kit': { sandbox: { backupMaxMb: 4 }, loop: { preset: 'full-orchestration' } } })
  web = await rig.web()
})
beforeEach(async () => {
  project = rig.workspace({ 'a.log': 'a\n', 'b c.log': 'b\n', 'src/run.sh': 'run\n', 'src/bin': Uint8Array.of(0, 255) })
  chmodSync(join(project.dir, 'src/run.sh'), 0o751)
  mkdirSync(join(project.dir, 'src/empty'))
  symlinkSync('../a.log', join(project.dir, 'src/link'))
  session = await web.session(project)
})
afterAll(() => rig?.close())

async function expectUndone(...steps) {
  const before = tree()
  await turn(...steps)
  const after = tree()
  expect(after).not.toEqual(before)
  const report = await undo()
  expect(report).toContain('Undid')
  expect(report).not.toMatch(/Left alone|backupMaxMb/)
  expect(tree()).toEqual(before)
  await undo('--redo')
  expect(tree()).toEqual(after)
  await undo()
}

test.each([
  'rm -r src *.log',
  'echo x > src/link; echo y >> "b c.log"; mkdir -p n/e/w; echo z | tee n/e/w/f',
  'mv *.log src; cp -r src copy; chmod 600 src/bin',
  'mv src lib && ln -s lib src',
  'mv -t src a.log; sort -o "b c.log" src/run.sh',
  'cd src && sed -i.bak s/run/x/ run.sh && truncate -s 0 bin',
  'find . -name "*.log" -delete',
  'find src -type f | xargs rm',
  'for f in *.log; do cp "$f" "$f.old"; rm "$f"; done',
  'for f in *.log; do mv "$f" "${f%.log}.txt"; done',
  `set -eo pipefail; f='b c.log'; rm "\${f}"; mkdir {x,y}`,
  'mkdir n; touch n/a.x n/b.x; mv n/*.x src',
  'rm -rf "$PWD"/src',
  'git init -q sub && echo x > sub/f',
  'ln a.log hard; echo x > hard',
  'mkdir -p src; touch a.log; find src -name bin -delete',
])('%s is undone', (command) => expectUndone(bash(command)))

test.each([
  `fs.writeFileSync('a.log', 'new'); fs.writeFileSync('src/new', ''); fs.mkdirSync('n/e/w', { recursive: true })`,
  `fs.rmSync('src', { recursive: true })`,
  `fs.renameSync('src', 'lib'); fs.symlinkSync('lib', 'src')`,
  `fs.rmSync('a.log'); fs.mkdirSync('a.log'); fs.writeFileSync('a.log/f', 'x')`,
  `fs.writeFileSync('.e' + 'nv', 'gone'); fs.rmSync('data', { recursive: true })`,
  `fs.rmSync('.gitignore')`,
])('a script is undone, with modes and ignored files: %s', (code) => {
  project.write('.gitignore', '.env\ndata\n')
  project.write('.env', 'mine')
  project.write('data/rows', 'mine')
  chmodSync(inProject('src'), 0o700)
  chmodSync(inProject('src/bin'), 0o600)
  return expectUndone(script(code))
})

test.each(['shopt -s dotglob; rm -rf build/*', 'shopt -s nocaseglob; rm build/*.TXT', 'rm -r build src', 'rm */*.txt'])(
  'hidden files and names that are not UTF-8 come back, ignored or not: %s',
  (command) => {
    project.write('.gitignore', 'build\n')
    project.write('build/.hidden', 'x')
    for (const folder of ['build', 'src']) writeFileSync(Buffer.from(inProject(`${folder}/caf\xe9.txt`), 'latin1'), 'x')
    return expectUndone(bash(command))
  },
)

test('names a large ignored file that a script rewrote with no copy', async () => {
  project.write('.gitignore', 'data\n')
  project.write('data/rows', Buffer.alloc(9 << 20))
  await turn(script(`fs.writeFileSync('da' + 'ta/ro' + 'ws', 'x'); fs.rmSync('a.log')`))

  expect(await undo()).toMatch(/Not covered:[^]*data\/rows \(ignored, too large/)
})

test('a repository in a folder that a script deletes comes back', async () => {
  project.git('init', '-q', 'src/inner')
  await expectUndone(script(`fs.rmSync('src', { recursive: true })`))

  expect(project.read('src/inner/.git/HEAD')).toContain('ref:')
})

test('a background job is undone, with the calls that it overlaps', () =>
  expectUndone(
    bash('echo 1 > a.log; until [ -e go ]; do sleep 0.05; done; rm -r src', { run_in_background: true }),
    bash('until grep -q 1 a.log; do sleep 0.05; done'),
    bash('echo 2 >> a.log; touch go; while [ -e src ]; do sleep 0.05; done'),
  ))

test('what a command left running does after its turn is undone', async () => {
  const before = tree()
  await turn(bash('(until [ -e go ]; do sleep 0.05; done; sleep 0.3; echo x > a.log; rm -r go src) >/dev/null 2>&1 &'))
  project.write('go', '')
  await waitUntil(() => !project.exists('src'))
  await undo()

  expect(tree()).toEqual(before)
})

test('file tools, nested calls and a program that rewrites their file are undone', () =>
  expectUndone(
    call('read', { file_path: 'a.log' }),
    call('edit', { file_path: 'a.log', old_string: 'a', new_string: 'b' }),
    call('runtime_kit_ptc', { script: 'await callTool("write", {file_path: "new/f", content: "x"})' }),
    bash(`node -e 'fs.writeFileSync("a.log", "formatted")'`),
  ))

test("a subagent's changes belong to the turn that started it", () =>
  expectUndone(
    call('subagent', { description: 'Tidy', prompt: 'Tidy up', run_in_background: false }),
    bash('rm a.log'),
  ))

test('what git discards comes back, and so do files that only git held', async () => {
  fill('lib', 250)
  project.git('init', '-q')
  project.git('add', '-A')
  project.git('-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '-qm', 'Start')
  project.write('a.log', 'unsaved')
  project.write('untracked', 'mine')

  await expectUndone(bash('git checkout -- a.log'))
  await expectUndone(bash('git reset --hard && git clean -fd; ls lib/1* | xargs rm'))
  project.write('.git/info/exclude', 'data')
  fill('data', 400)
  await expectUndone(bash('git clean -fdx'))
  await expectUndone(bash('rm -rf .git src'))
})

test('goes back a turn at a time, and never over a later edit', async () => {
  await turn(bash('echo 1 > a.log'))
  await turn(bash('echo 2 > a.log; rm src/bin'))
  project.write('a.log', 'mine')

  expect(await undo()).toContain('edited since: a.log')
  expect(project.exists('src/bin')).toBe(false)
  project.write('a.log', '2\n')
  await undo()
  expect(project.read('a.log')).toBe('1\n')
  await undo()
  expect(project.read('a.log')).toBe('a\n')
  expect((await undo('--list')).match(/undone/g)).toHaveLength(2)
  expect((await session.command('/runtime_kit_audit_logs -t runtime_kit_undo -r denied')).text).toContain('a.log')
})

test('an undo that fails halfway changes nothing', async () => {
  await turn(bash('rm a.log src/bin; mkdir made; echo x > made/f'))
  renameSync(join(project.dir, 'src'), join(project.dir, 'moved'))
  project.write('src', 'a file in the way')
  const before = tree()

  expect(await undo()).toMatch(/Nothing was changed: EEXIST/)
  expect(tree()).toEqual(before)
})

test('does not write through a link that has replaced a folder', async () => {
  await turn(bash('rm src/bin a.log'))
  renameSync(join(project.dir, 'src'), join(project.dir, 'moved'))
  symlinkSync('moved', join(project.dir, 'src'))

  expect(await undo('--keep-edits')).toContain('Left as edited: src/bin')
  expect([project.exists('moved/bin'), project.exists('a.log')]).toEqual([false, true])
})

test('says what it does not cover, and keeps the only copy of a moved file', async () => {
  fill('node_modules', 1001)
  project.write('big', new Uint8Array(5 << 20))
  await turn(bash('rm -rf node_modules a.log; node -v'), bash('mv big bigger'))

  expect(await undo()).toMatch(/Restored: a.log\n[^]*node_modules \(large[^]*what node changed[^]*big \(.*backupMaxMb/)
  expect(project.exists('bigger')).toBe(true)
})

test('asks before a deletion that it cannot keep, and before it discards the only copy', async () => {
  project.write('big', Buffer.alloc(5 << 20))
  const refused = turn(bash('rm big'))
  const question = await session.nextApproval()
  expect(question.reason).toMatch(/cannot keep a copy of big .*raise sandbox.backupMaxMb/)
  await question.reject()
  await refused
  expect(project.exists('big')).toBe(true)

  const allowed = turn(bash('gzip < big > copy && rm big'))
  await (await session.nextApproval()).allow()
  await allowed
  expect(await undo()).toContain('cannot be restored: copy.')
  expect(await undo('--keep-copies')).toContain('only copies: copy')
  expect(project.exists('copy')).toBe(true)
})

test('asks once before it goes past a turn that lost a file, and never for one that changed nothing', async () => {
  project.write('big', Buffer.alloc(5 << 20))
  await turn(call('write', { file_path: 'first.js', content: 'x' }))
  await turn(bash('node -v'))
  await turn(call('write', { file_path: 'feature.js', content: 'x' }))
  await turn(script(`fs.writeFileSync('big', 'damage')`))

  expect(await undo()).toMatch(/a later turn were not covered[^]*feature.js[^]*big \(/)
  expect(project.exists('feature.js')).toBe(true)
  expect(await undo('--force')).toContain('Removed: feature.js')
  expect(await undo()).toContain('Removed: first.js')
})

test("leaves a person's save that the command cannot have made, unless told otherwise", async () => {
  const { ended } = await during(['true', 'echo x > a.log'], () => project.write('b c.log', 'mine'))
  await ended

  expect(await undo()).toMatch(/Restored: a.log\n[^]*Left alone.*: b c.log/)
  expect(project.read('b c.log')).toBe('mine')
  await undo('--redo')
  expect(await undo('--all')).toContain('Restored: a.log, b c.log')
})

test("names apart a save that may be a person's, and keeps it when room runs out", async () => {
  const { ended } = await during(['node -v', 'echo x > a.log; mv src copy'], () => project.write('b c.log', 'mine'))
  await ended
  const report = await undo()
  expect(readdirSync(asideIn(report))).toContain('copy')
  for (const name of ['one', 'two']) {
    project.write(name, new Uint8Array(3 << 20))
    await turn(bash(`rm ${name}`))
  }

  expect(report).toMatch(/a save of your own: b c.log\n/)
  expect(await undo('--redo')).toContain('Nothing to redo')
  expect(readFileSync(join(asideIn(report), 'b c.log'), 'utf8')).toBe('mine')
  expect(readdirSync(asideIn(report))).not.toContain('copy')
})

test('the copy of what a file tool wrote makes room', async () => {
  await turn(call('write', { file_path: 'draft', content: 'x' }))
  const aside = asideIn(await undo())
  expect(readdirSync(aside)).toEqual(['draft'])
  project.write('large', new Uint8Array((4 << 20) - 4096))
  await turn(bash('rm large'))

  expect(project.exists(aside)).toBe(false)
})

test("leaves what another session wrote during a call to that session's undo", async () => {
  const other = await web.session(project)
  const { ended } = await during(['node -v', 'echo x > a.log'], () => resultsOf(rig, other, bash('rm src/bin')))
  await ended

  expect(await undo()).toContain('Restored: a.log\n')
  expect((await other.command('/runtime_kit_undo')).text).toContain('Restored: src/bin')
})

test('the model is told of an undo and a redo, once', async () => {
  await turn(bash('rm a.log'))
  await undo()
  await undo('--redo')
  await turn(bash('ls'))
  await turn(bash('ls'))
  const told = JSON.stringify(requestsOf(rig).at(-1).messages).match(
    /undid.*?Restored: a.log.*?took back.*?Removed: a.log/g,
  )

  expect(told).toHaveLength(1)
})

test('says that it does not switch branches', async () => {
  const commit = () => project.git('-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '-qam', 'Save')
  project.git('init', '-qb', 'f')
  project.git('add', '-A')
  commit()
  project.git('switch', '-qc', 'old')
  project.write('a.log', 'old')
  commit()
  await turn(bash('git switch f'))

  expect(await undo()).toContain('took git off old')
  expect(project.read('a.log')).toBe('a\n')
  expect(await undo('--force')).toContain('still on f, with the files of old')
})

test('the oldest turns make room, and copies are owner-only', async () => {
  for (const name of ['one', 'two']) {
    project.write(name, new Uint8Array(3 << 20))
    await turn(bash(`rm ${name}`))
  }
  const kept = [...walk(join(rig.home, 'crystra/snapshots'))].map(([, stat]) => stat)

  expect(kept.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(4 << 20)
  expect(kept.filter(({ mode }) => mode & 0o077)).toEqual([])
  expect(await undo()).toContain('Restored: two')
  expect(await undo()).toContain('Nothing to undo')
})

test.each(['SIGINT', 'SIGKILL'])(
  'a call that %s cuts short is undone, and not what a person did afterwards',
  async (signal) => {
    await turn(bash('echo earlier > a.log'))
    const before = tree()
    await during(['rm -rf src; node -v', 'true'], async () => {
      if (signal === 'SIGINT') process.kill(web.pid, signal)
      await (signal === 'SIGINT' ? waitUntil(() => !isAlive(web.pid)) : web.kill())
    })
    web = await rig.web()
    session = web.resume(session.id)
    project.write('later', 'mine')

    expect(await undo()).toContain('Restored: src, src/bin')
    expect(project.read('later')).toBe('mine')
    rmSync(inProject('later'))
    expect(tree()).toEqual(before)
  },
)

describe('with the default room', () => {
  beforeAll(async () => {
    await web.stop()
    writeSettings(rig, {})
    web = await rig.web()
  })

  test.each([
    'sh tidy.sh',
    `node -e 'fs.renameSync("da" + "ta", "old")'`,
    `node -e 'for (const name of fs.readdirSync("data")) fs.writeFileSync("data/" + name, "x")'`,
    `node -e 'fs.writeFileSync("data/new", "x")'`,
  ])('an ignored folder that is too large to copy before every command comes back: %s', async (command) => {
    project.write('.gitignore', 'data\n')
    project.write('tidy.sh', 'rm -r data')
    project.write('data/rows', Buffer.alloc(9 << 20))
    await expectUndone(bash(command))
  })

  test('an ignored folder called build is copied, though it is as large as a small node_modules', () => {
    project.write('.gitignore', 'build\n')
    project.write('build/model', Buffer.alloc(65 << 20))
    return expectUndone(bash('rm -rf build'))
  })
})

test('the records of version 0.1.0 are undone and redone in their order, and named paths need no git', async () => {
  await web.stop()
  const data = join(rig.home, 'crystra')
  rmSync(data, { recursive: true })
  cpSync(join(checkout, 'fixtures/stores/2/undo'), data, { recursive: true })
  project = rig.workspace({ 'a.log': 'second\n', 'b c.log': 'b\n', 'new/新.txt': 'new\n' })
  chmodSync(inProject('new/新.txt'), 0o600)
  const store = new DatabaseSync(join(data, 'runtime-kit.db'))
  // As if the clock had been set back between the turns.
  store.prepare('UPDATE undo_turns SET workspace = ?, at = -at').run(project.dir)
  store.prepare(`UPDATE undo_steps SET step = replace(step, '/workspace', ?)`).run(project.dir)
  store.close()
  const bin = rig.workspace({ git: '#!/bin/sh\nexit 127\n' }).dir
  chmodSync(join(bin, 'git'), 0o755)
  web = await rig.web({ env: { PATH: `${bin}:${rig.env.PATH}` } })
  session = await web.session(project)

  await undo('--workspace --redo')
  expect(project.read('b c.log')).toBe('third\n')
  expect(await undo('--workspace')).toContain('Restored: b c.log')
  expect(await undo('--workspace')).toContain('Restored: a.log')
  expect(await undo('--workspace')).toContain('Removed: new, new/新.txt')
  expect(['a.log', 'src/link', '笔记.md'].map(project.read)).toEqual(['a\n', 'a\n', 'notes\n'])
  expect([tree()[inProject('src/run.sh')][0] & 0o777, project.exists('src/empty')]).toEqual([0o751, true])

  await expectUndone(bash('rm -r src; ls *.log | xargs rm'))
  await turn(script(`fs.rmSync('a.log')`))
  expect(await undo()).toContain('the workspace has no snapshot')
})
