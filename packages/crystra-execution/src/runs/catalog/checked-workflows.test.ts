import { globSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readyWorkflows } from '@crystra/crystallizer/ready/catalog'
import { type ParsedWorkflow, parseWorkflow } from '@crystra/workflow/language/parse'
import { afterAll, expect, test, vi } from 'vitest'
import { CheckedWorkflows } from './checked-workflows.ts'

vi.mock('@crystra/workflow/language/parse', { spy: true })
const home = mkdtempSync(join(tmpdir(), 'crystra-checked-'))
vi.stubEnv('DSH_HOME', home)
afterAll(() => rmSync(home, { recursive: true }))

/** One call of the command. */
function call(text: string, build = 'one', workspace = '/work'): ParsedWorkflow & { wasParsed: boolean } {
  vi.mocked(parseWorkflow).mockClear()
  const checked = new CheckedWorkflows(workspace, build)
  const parsed = checked.parse(text, 'a.yaml')
  checked.save()
  return { ...parsed, wasParsed: vi.mocked(parseWorkflow).mock.calls.length > 0 }
}

const setting = (value: string): string => `name: a\nsteps:\n  - set: ${value}\n`

test('a remembered workflow is the one that its text gives, and still knows its lines', () => {
  const odd = ['{ __proto__: 1, 2: b, 1: a }', '[&a { x: 1e-21 }, *a, ~, 0.1]', '"\\ud83d 提交\\0"', '2026-01-31']
  for (const text of [...odd.map(setting), ...readyWorkflows().map((ready) => ready.textAs('a'))]) {
    const [first, second] = [call(text), call(text)]
    const finding = { path: ['steps', 0], message: 'Here.' }
    expect([first.wasParsed, second.wasParsed]).toEqual([true, false])
    expect(second.file).toStrictEqual(first.file)
    expect(second.locate(finding)).toEqual(first.locate(finding))
  }
  call(setting('-0.0'))
  expect(call(setting('-0.0')).file.steps).toEqual([{ set: -0 }])
})

test('an edit, another build and a fault are each checked anew', () => {
  call(setting('1'))
  expect(call(setting('2')).file.steps).toEqual([{ set: 2 }])
  expect(call(setting('2'), 'another').wasParsed).toBe(true)
  for (const _ of [1, 2]) expect(() => call(setting('${{ nothing }}'))).toThrow('a.yaml:3:')
})

test('many workspaces leave a bounded number of files', () => {
  for (let index = 0; index < 200; index++) call(setting('1'), 'one', `/work/${index}`)
  expect(globSync('crystra/compiled/*', { cwd: home }).length).toBeLessThanOrEqual(64)
})
