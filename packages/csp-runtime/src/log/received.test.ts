import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { saveReceivedTask } from '@crystra/host-kit/received-tasks'
import { expect, onTestFinished, test } from 'vitest'
import { blankState } from '../format/blank.ts'
import { CSPStore } from '../store.ts'
import { dshToCsp } from './convert.ts'

test('with no host, a handed task is found in the home, and its briefing stands in when it is not', () => {
  const home = mkdtempSync(join(tmpdir(), 'csp-home-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  const content = [{ type: 'text', text: 'Task:\n> Move the shop' }]
  const events = [
    { type: 'user/message', data: { id: 'm', content, source: { kind: 'plugin', plugin: 'csp-runtime' } } },
  ]
  const convert = () => dshToCsp(events, new CSPStore(), { home })

  expect(convert()).toMatchObject({
    goal_stack: [{ intent: 'Task:\n> Move the shop' }],
    uncertainty: { bottlenecks: [expect.stringContaining('not in this DSH home')] },
  })
  saveReceivedTask(home, 'm', { id: 'damaged' })
  expect(convert().uncertainty.bottlenecks).toEqual([expect.stringContaining('could not be read')])
  const goal_stack = [{ id: 'g', intent: 'Move it', status: 'active' }]
  saveReceivedTask(home, 'm', { ...blankState('given', { id: 'a', framework: 'dsh' }), goal_stack })
  expect(convert()).toMatchObject({ goal_stack: [{ intent: 'Move it' }], uncertainty: { bottlenecks: [] } })
})
