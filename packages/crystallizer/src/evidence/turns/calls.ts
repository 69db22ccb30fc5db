import { effectOf } from '@crystra/host-kit/effects'
import { isObject, type Json } from '@crystra/host-kit/json'
import type { TraceCall } from '../trace.ts'
import { withRelativePaths } from './paths.ts'
import { rebuildValue } from './values.ts'

/** A call as a log has it: with the text that the model saw, not the value. */
export interface LoggedCall {
  tool: string
  args: Json
  text: string
  isError: boolean
  isPartial?: boolean
  meta?: Json
}

/** Tools with which an agent thinks, plans or hands in its answer. They change nothing that a chore is about. */
const BOOKKEEPING =
  /^(?:(?:sequential_?)?think(?:ing)?|thought|reason(?:ing)?|reflect(?:ion)?|scratchpad|todo_?(?:write|read)|write_todos|update_(?:plan|todo_list)|(?:enter|exit)_plan_mode|skill|(?:create|get|update)_goal|final_answer|attempt_completion|task_complete)(?:_tool)?$/

/** A newer DSH's tools that show the user a file and say where the session is. A turn that moves is left out whole. */
const NEWER_BOOKKEEPING = new Set(['present', 'working_directory'])

const READING_VERB =
  /^(?:get|list|search|find|read|query|lookup|describe|show|view|count|retrieve|inspect|calculate|calculator)$/
const OTHER_ACT =
  /^(?:and|or|then|create|update|delete|remove|replace|set|write|send|add|mark|lock|claim|pop|run|exec)$/
const SQL_WRITE = /\b(?:insert|update|delete|drop|alter|create|truncate|merge|grant|replace|call|into|mutation)\b/i

/** The tool's own name, without its server's, in snake case. */
const ownName = (tool: string): string =>
  (tool.split(/__|\./).at(-1) ?? '').replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toLowerCase()

// A server may keep goals and plans as its business, so only its thinking tools count.
const isBookkeeping = (tool: string): boolean =>
  NEWER_BOOKKEEPING.has(tool) ||
  (BOOKKEEPING.test(ownName(tool)) && !(/__|\./.test(tool) && /goal|plan|todo|complete/.test(ownName(tool))))

/** DSH logs no read-only hints, so a tool's name has to do. Good enough to learn from, never to grant anything. */
export function likelyEffect(tool: string, args: Json): 'read' | 'write' {
  if (effectOf(tool, args) === 'read' || isBookkeeping(tool)) return 'read'
  const [verb = '', ...rest] = ownName(tool).split('_')
  if (!READING_VERB.test(verb) || rest.some((word) => OTHER_ACT.test(word))) return 'write'
  return verb === 'query' && SQL_WRITE.test(JSON.stringify(args).replace(/\\[nrt]/g, ' ')) ? 'write' : 'read'
}

/** The model words a command's description anew each time, and it changes nothing. */
function withoutDescription({ tool, args }: LoggedCall): Json {
  if (tool !== 'bash' || !isObject(args)) return args
  const { description: _description, justification, ...rest } = args
  // A newer DSH also accepts a blank justification, which the one that runs workflows refuses.
  return String(justification ?? '').trim() ? { ...rest, justification: String(justification) } : rest
}

export function toTraceCalls(logged: LoggedCall[], request: string, workspace?: string): TraceCall[] {
  // A path that the user typed in full has to stay recognisable.
  const root = workspace !== undefined && !request.includes(workspace) ? workspace : undefined
  return logged
    .filter(({ tool }) => !isBookkeeping(tool))
    .map((call) => {
      const { tool } = call
      const args = root ? withRelativePaths(tool, withoutDescription(call), root) : withoutDescription(call)
      const { result, partial, failed } = rebuildValue({ ...call, args })
      return {
        tool,
        args,
        result,
        effect: likelyEffect(tool, args),
        ...(partial && { partial }),
        ...(failed && { failed }),
      }
    })
}
