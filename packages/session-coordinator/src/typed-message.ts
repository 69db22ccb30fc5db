import { parseLine } from '@crystra/host-kit/arguments'
import { UsageError } from '@crystra/host-kit/errors'
import type { Member } from './contract.ts'
import type { Message } from './conversation.ts'

const OPTIONS = {
  to: { type: 'string' },
  in: { type: 'string' },
  request: { type: 'boolean' },
  wake: { type: 'boolean' },
} as const
/** The text after them is taken as it was typed. */
const LEADING_OPTIONS = /^(?:(?:--|[-—–])(?:to|in)[ =]\s*(?:"[^"]*"|\S+)\s*|(?:--|[-—–](?=request\b|wake\b))\S+\s*)*/
const LATE_OPTION = /\s(?:--|[—–])(?:to|in|request|wake)\b/

/** Reads what follows `/workstream send`. `membersIn` gives the members of a workstream, or of the session's only one. */
export function typedMessage(line: string, membersIn: (workstream: string | undefined) => Member[]): Message {
  const [options = ''] = LEADING_OPTIONS.exec(line) ?? []
  const { to, in: workstream, request = false, wake } = parseLine(options, OPTIONS, 0).values
  const typed = line.slice(options.length)
  const quoted = /^["“]([^"“”]*)["”]$/.exec(typed)?.[1]
  const text = quoted ?? typed
  if (!text.trim()) throw new UsageError('There is no text to send.')
  if (quoted === undefined) {
    // Sent as text, a late --to would reach everyone.
    if (LATE_OPTION.test(text.replace(/"[^"]*"|`[^`]*`/g, '')))
      throw new UsageError('Options go before the text. To send these words, quote the text.')
    const [first] = text.split(/\s/)
    if (to && to !== first && membersIn(workstream).some(({ name }) => name === first))
      throw new UsageError(
        `--to takes one member. Leave it out to reach all, or quote a text that starts with "${first}".`,
      )
  }
  return { to, workstream, text, isRequest: request, wake }
}
