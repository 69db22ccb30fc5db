import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { JsonObject } from '@crystra/host-kit/json'
import { expect, onTestFinished, test } from 'vitest'
import type { Charter } from './charter.ts'
import { commonScope, narrowed, objectionOf, scopeOf, seenBy } from './permission.ts'
import { act, active, MEMBERS } from './testing.ts'

const TEAM = active('L3', {
  contract: { scope: ['src/', 'README.md'] },
  evidence: [
    { id: 'tests', command: 'npm test' },
    { id: 'launch', kind: 'one-shot', command: 'npm publish' },
  ],
})
const objection = (charter: Charter, session: string, tool: string, args: JsonObject): string =>
  objectionOf(charter, MEMBERS, session, { tool, args, cwd: charter.workspace }) ?? 'none'

test.each<[string, string, JsonObject, string]>([
  ['executor', 'write', { file_path: 'src/new/a.ts' }, 'none'],
  ['executor', 'edit', { file_path: '/no/ws/README.md' }, 'none'],
  ['executor', 'write', { file_path: 'src2/a.ts' }, 'outside its scope'],
  ['executor', 'str_replace_editor', { path: 'src/../a.ts' }, 'outside its scope'],
  ['executor', 'crystra_run', { save: {} }, '.crystra/workflows is outside its scope'],
  ['executor', 'bash', { command: 'ls', sandbox_permissions: 'danger-full-access' }, 'full access'],
  ['planner', 'write', { file_path: 'src/a.ts' }, 'only its writer'],
  ['planner', 'bash', { command: ' npm test\n' }, 'none'],
  ['planner', 'bash', { command: 'npm test; touch a' }, 'only its writer'],
  ['planner', 'bash', { command: 'npm test', workdir: 'src' }, 'only its writer'],
  ['planner', 'bash', { command: 'npm publish' }, 'only its writer'],
  ['other', 'bash', { command: 'npm test' }, 'only its writer'],
])('the objection to the %s calling %s with %j: %s', (session, tool, args, words) => {
  expect(objection(TEAM, session, tool, args)).toContain(words)
})

test('even the writer is stopped by a pause, an altered contract or a lost workstream', () => {
  const call = { tool: 'write', args: { file_path: 'src/a.ts' }, cwd: TEAM.workspace }
  const paused = act(TEAM, 'planner', { action: 'pause', reason: 'lunch' })
  const widened = { ...TEAM, contract: { ...TEAM.contract, scope: ['.'] } }

  expect(objectionOf(paused, MEMBERS, 'executor', call)).toContain('paused (lunch)')
  expect(objectionOf(widened, MEMBERS, 'executor', call)).toContain('approval does not match')
  expect(objectionOf(TEAM, undefined, 'executor', call)).toContain('closed or cannot be read')
  expect(objectionOf(TEAM, ['planner'], 'executor', call)).toContain('has left')
})

test('a link does not widen the scope', () => {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'charter-')))
  onTestFinished(() => rmSync(workspace, { recursive: true }))
  mkdirSync(join(workspace, 'src'))
  symlinkSync(workspace, join(workspace, 'src/up'))
  symlinkSync(tmpdir(), join(workspace, 'out'))
  const charter = active('L1', { contract: { scope: ['src', 'out'] } }, workspace)

  expect(scopeOf(charter)).toEqual([join(workspace, 'src')])
  for (const file_path of ['src/up/a', 'out/a'])
    expect(objection(charter, 'controller', 'write', { file_path })).toContain('outside its scope')
})

test('commands may write only what every charter allows, and nothing for one who is not the writer', () => {
  const second = active('L1', { contract: { scope: ['src/lib', 'docs'] } })

  expect(commonScope([TEAM, second])).toEqual(['/no/ws/src/lib'])
  expect(commonScope([seenBy(TEAM, 'planner')])).toEqual([])
})

test.each([
  ['/w', 'bwrap --bind /w /w -- sh', 'bwrap --ro-bind /w /w --bind /w/src /w/src -- sh'],
  ['/w', 'lock --rw /tmp --rw /w -- sh', 'lock --rw /tmp --rw /w/src -- sh'],
  ['/tmp/w', 'lock --rw /tmp --rw /tmp/w -- ls /tmp', 'lock --rw /own --rw /tmp/w/src -- env TMPDIR=/own ls /tmp'],
  ['/w', 'unknown --write /w -- sh', undefined],
])('in %s, the runner "%s" is narrowed to the scope', (workspace, line, expected) => {
  expect(narrowed(line.split(' '), workspace, [`${workspace}/src`], () => '/own')?.join(' ')).toBe(expected)
})
