// Reads a page of the manual as the things that it tells a reader to do.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkout } from '../rig/environment.ts'

/**
 * A `sh` block is typed in the terminal and a `chat` block in DSH's chat, line by line. A `yaml` block that begins with
 * a path in a comment is saved. An `output` block must be shown by the step before it. "Press **Name**" presses a button.
 */
export interface Step {
  kind: 'sh' | 'chat' | 'yaml' | 'output' | 'press'
  text: string
}

const BLOCK_OR_BUTTON = /^```(\w+)\n(.*?)\n```$|[Pp]ress\s\*\*(.+?)\*\*/gms

/** The steps of a page, or of the part of it before the text `until`. */
export function stepsOf(page: string, until?: string): Step[] {
  const whole = readFileSync(join(checkout, page), 'utf8')
  const found = whole.slice(0, until ? whole.indexOf(until) : undefined).matchAll(BLOCK_OR_BUTTON)
  return [...found].flatMap(([, kind, text = '', button]): Step[] => {
    if (button) return [{ kind: 'press', text: button }]
    if (kind === 'sh' || kind === 'chat')
      return text
        .split('\n')
        .filter(Boolean)
        .map((line) => ({ kind, text: line }))
    return kind === 'output' || (kind === 'yaml' && text.startsWith('# ')) ? [{ kind, text }] : []
  })
}
