import { chmodSync, lstatSync, mkdirSync, readFileSync, readlinkSync, renameSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { walk } from '../../packages/runtime-kit/src/undo/disk.ts'
import { bash, call, createRig, resultsOf, writeSettings } from '../rig/index.ts'

let rig, web, project, session
const turn = (...steps) => resultsOf(rig, session, ...steps)
const undo = async (options = '') => (await session.command(`/runtime_kit_undo ${options}`)).text
const contentOf = (path, stat) =>
  stat.isFile() ? readFileSync(path, 'hex') : stat.isSymbolicLink() && readlinkSync(path)
const tree = () =>
  Object.fromEntries(
    [...walk(project.dir, (path) => path.endsWith('.git'))].map(([path, stat]) => [
      path,
      [stat.mode, contentOf(path, stat)],
    ]),
  )
const fill = (folder, count) => {
  for (let at = 0; at < count; at++) project.write(`${folder}/${at}.js`, `${at}`)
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
  expect(await undo()).toContain('Undid')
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
])('%s is undone', (command) => expectUndone(bash(command)))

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

test.each([
  ['gzip a.log && mv a.log.gz src/', 'src/a.log.gz'],
  ['gzip a.log && mv a.log.gz src/bin', 'src/bin'],
  [`mkdir n; cp a.log n/b; node -e 'fs.rmSync("a.log")'`, 'n/b'],
  ['cp big copy && rm big', 'copy'],
])('asks before it discards an only copy: %s', async (command, copy) => {
  project.write('big', Buffer.alloc(command.includes('big') ? 5 << 20 : 1))
  await turn(bash(command))
  const held = project.read(copy)

  expect(await undo()).toContain(`cannot be restored: ${copy}.`)
  expect(await undo('--keep-copies')).toContain(`only copies: ${copy}`)
  expect(project.read(copy) === held).toBe(true)
})

test('asks once before it goes past a turn that was not covered', async () => {
  await turn(call('write', { file_path: 'first.js', content: 'x' }))
  await turn(call('write', { file_path: 'feature.js', content: 'x' }))
  await turn(bash(`node -e 'fs.writeFileSync("a.log", "damage")'`))

  expect(await undo()).toMatch(/a later turn were not covered[^]*feature.js[^]*what node changed/)
  expect(project.exists('feature.js')).toBe(true)
  expect(await undo('--force')).toContain('Removed: feature.js')
  expect(await undo()).toContain('Removed: first.js')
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
  const kept = [...walk(join(rig.home, 'crystra/snapshots'))].map(([path]) => lstatSync(path))

  expect(kept.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(4 << 20)
  expect(kept.filter(({ mode }) => mode & 0o077)).toEqual([])
  expect(await undo()).toContain('Restored: two')
  expect(await undo()).toContain('Nothing to undo')
})
