import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Crystra } from '../../runs/crystra.ts'
import { draftTask, jobOfTask } from './tasks.ts'

test('a new comment is kept as a revision of the same goal and plan, and advice names the exact revision', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'crystra-task-'))
  const crystra = new Crystra(join(cwd, 'home'))
  onTestFinished(() => (crystra.close(), rmSync(cwd, { recursive: true })))
  const catalog = crystra.catalog(cwd)
  const draft = (text) => draftTask(crystra, catalog, text, 'ship.yaml', 'me')
  const plain = 'name: ship\ngoal: Ship\nsteps: [{ gate: { prompt: Now? } }]\n'
  const first = draft(plain)
  expect(draft(plain).revision).toBe(1)
  const text = `${plain}# - { workflow: publish }\n`
  expect(draft(text)).toMatchObject({ text, revision: 2, goalRevision: 1, planRevision: 1 })
  expect(() => jobOfTask(crystra, catalog.workspace, first, {})).toThrow(/confirm ship --revision 1$/)
})
