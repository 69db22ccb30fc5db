import { specOf } from '@crystra/workflow/engine/testing'
import { expect, test } from 'vitest'
import type { Progress } from '../../runs/driver/job.ts'
import { ProgressPrinter, type Screen } from './progress-printer.ts'

const out = (step: string, text: string): Progress => ({ type: 'output', step, stream: 'stdout', text })
const TERMINAL = { isTTY: true, columns: 40, hasColors: () => true }

function print(progress: Progress[], screen: Partial<Screen> = {}, isQuiet = false): string {
  let text = ''
  const write = (more: string): void => void (text += more)
  const printer = new ProgressPrinter({ ...screen, write }, () => specOf('steps: [{ id: a, run: x }]').bundle)
  printer.isQuiet = isQuiet
  progress.forEach(printer.show)
  return text
}

test('each line says whose it is, and an unfinished one is never mixed with another', () => {
  const progress = [
    out('a', 'wait'),
    out('a', 'waited\nnext\n'),
    out('a', 'half'),
    out('b[0]', '$&\n'),
    out('a', 'half done\n'),
  ]
  expect(print(progress)).toBe('    a │ waited\n    a │ next\n    a │ half\n    b[0] │ $&\n    a │ half done\n')
})

test('a terminal draws a progress bar again in place, unless it has wrapped', () => {
  const bar = [out('a', '10%'), out('a', '20%'), out('a', 'done\n')]
  expect(print(bar, TERMINAL)).toBe('    a │ 10%\r\x1b[K    a │ 20%\r\x1b[K    a │ done\n')
  expect(print(bar, { ...TERMINAL, columns: 10 })).toBe('    a │ 10%\n    a │ done\n')
})

test('colours reach only a terminal, and end with their line', () => {
  expect(print([out('a', '\x1b[31mred\n')], TERMINAL)).toBe('    a │ \x1b[31mred\x1b[0m\n')
  expect(print([out('a', '\x1b[31mred\n')])).toBe('    a │ red\n')
})

test('an error does not quote what has been shown, and keeps what the sandbox said', () => {
  const error = 'The command exited with code 1.\nboom\n[sandbox: no]'
  const progress: Progress[] = [
    { type: 'batch', batch: { at: 0, workedMs: 0, entries: [{ type: 'start', step: 'a', title: 'x' }] } },
    out('a', 'boom\n'),
    { type: 'batch', batch: { at: 0, workedMs: 0, entries: [{ type: 'note', step: 'a', status: 'failed', error }] } },
    { type: 'message', text: `Step "a" failed: ${error}` },
  ]
  expect(print(progress).match(/boom|\[sandbox: no/g)).toEqual(['boom', '[sandbox: no', '[sandbox: no'])
  expect(print(progress, {}, true)).toContain(`Step "a" failed: ${error}`)
  expect(print(progress, {}, true)).not.toContain('│')
})
