// A scripted model that knows which facts it needs, and gets the missing ones only by the ways that a result names.
import { stripVTControlCharacters } from 'node:util'
import { call, type ReplyHandler, type ToolCall, toolsIn } from '../rig/index.ts'

export interface Step {
  call: ToolCall
  /** Texts that the model must have seen before it can go on. */
  needs?: string[]
}

/** The call that a result names for its rest. `path` is the file that it is a page of. */
function wayOn(result: string, path: string | undefined): ToolCall | undefined {
  const saved = /(?:stored at|full output): (\/\S+?)[.\]]?(?:\s|$)/.exec(result)?.[1]
  const offset = /Use offset=(\d+) to continue\.\)\n<\/content>$/.exec(result)?.[1]
  if (path && offset) return call('read', { file_path: path, offset: Number(offset) })
  if (path && result.includes('... (line truncated to 2000 chars)\n'))
    return call('bash', { command: `cat ${path}`, description: 'Print the long line' })
  if (path && !result.includes('... [This line is cut.')) return undefined
  const firstGap = Number(/^\[… lines? (\d+)/m.exec(result)?.[1] ?? 1)
  return saved ? call('read', { file_path: saved, offset: firstGap }) : undefined
}

/** Text as a model takes it in, with no colours, line numbers or line breaks to part a fact. */
const plain = (text: string): string => stripVTControlCharacters(text).replace(/^\d+: |\s+/gm, '')

/** A step with a fact that no named way led to is described in `missed`. */
export function fetchingAgent(steps: Step[], missed: string[]): ReplyHandler {
  function* work(): Generator<ToolCall, void, string> {
    for (const step of steps) {
      let lacking = step.needs ?? []
      let next: ToolCall | undefined = step.call
      let result = ''
      while (next) {
        result = yield next
        const seen = plain(result)
        lacking = lacking.filter((fact) => !seen.includes(plain(fact)))
        next = lacking.length > 0 ? wayOn(result, Object(next.args).file_path) : undefined
      }
      if (lacking.length > 0) missed.push(`${lacking[0]}\nIts last result began:\n${result.slice(0, 4096)}`)
    }
  }
  const calls = work()
  let awaitingLoad: ToolCall | undefined
  return ({ body }) => {
    const next = awaitingLoad ?? calls.next(body.messages.findLast(({ role }) => role === 'tool')?.content ?? '').value
    if (!next) return { text: 'Done.' }
    awaitingLoad = awaitingLoad || toolsIn(body).includes(next.name) ? undefined : next
    return { toolCalls: [awaitingLoad ? call('load_tools', { names: [next.name] }) : next] }
  }
}
