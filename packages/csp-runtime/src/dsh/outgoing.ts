import { join, resolve } from 'node:path'
import { oneOf, parseLine } from '@crystra/host-kit/arguments'
import { eventsOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import { expandHome } from '@crystra/host-kit/paths'
import { redact, redactValue } from '@crystra/host-kit/redaction'
import { previewOf, quoteWord } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import { toFileText, writeWhole } from '../files.ts'
import { isOpen } from '../format/blank.ts'
import { cspToGeneric } from '../format/generic.ts'
import { type CSPState, MODES } from '../format/schema.ts'
import { rootGoalOf } from '../format/small-talk.ts'
import { createHandoff } from '../handoff/token.ts'
import { dshToCsp } from '../log/convert.ts'
import { saveExport } from './save-export.ts'
import type { Stores } from './stores.ts'
import { switchedOff } from './switched-off.ts'

const STRING = { type: 'string' } as const
const WORD = { type: 'string', isOneWord: true } as const

/** Headless DSH opens a new session for each message, so there it is the workspace's last one that has something in it. */
async function stateOf(
  ctx: Context,
  stores: Stores,
  agent: Agent,
  named: string | undefined,
  id?: string,
): Promise<CSPState> {
  if (!stores.config.interop.dshExport) throw switchedOff('Exporting a session', 'interop.dshExport')
  const query = ctx.get('sessionQuery')
  const read = async (sessionId: string): Promise<CSPState> =>
    dshToCsp(
      sessionId === agent.id
        ? eventsOf(agent.session)
        : ((await query?.readSession(sessionId as SessionId))?.events ?? []),
      undefined,
      { id, sessionId },
    )
  const hasTask = ({ goal_stack }: CSPState): boolean => goal_stack.length > 0
  const own = await read(named ?? agent.id)
  if (hasTask(own)) return own
  const past = named || ctx.get('webServer') ? [] : ((await query?.listSessions()) ?? [])
  for (const { header } of past.toSorted((a, b) => b.header.createdAt - a.header.createdAt)) {
    const state = header.cwd === workspaceOf(agent) && header.origin !== 'subagent' ? await read(header.id) : undefined
    if (state && hasTask(state)) return state
  }
  throw new UsageError('That session has no task yet. To use another, add --session ID.')
}

const summaryOf = ({ agent, goal_stack, plan_tree, decision_trace, belief_set }: CSPState): string =>
  `${agent.id} (goals: ${goal_stack.length}, open steps: ${plan_tree.steps.filter(isOpen).length}, decisions: ${decision_trace.length}, beliefs: ${belief_set.length})`

export async function exportState(ctx: Context, stores: Stores, agent: Agent, line: string): Promise<string> {
  const { values, positionals } = parseLine(line, { session: WORD, generic: STRING }, 1)
  const state = await stateOf(ctx, stores, agent, values.session, positionals[0])
  const store = stores.own(workspaceOf(agent))
  if (values.generic !== undefined) {
    writeWhole(resolve(workspaceOf(agent), expandHome(values.generic)), toFileText(cspToGeneric(state)), {
      isNew: true,
    })
    return `Wrote ${values.generic} from ${summaryOf(state)}.`
  }
  saveExport(store, state)
  const file = store.fileOf(state.id)
  return file ? `Saved ${file} from ${summaryOf(state)}.` : `Saved "${state.id}" in memory from ${summaryOf(state)}.`
}

export async function handOff(ctx: Context, stores: Stores, agent: Agent, line: string): Promise<string> {
  const { handoff, persistence } = stores.config
  if (!handoff.enabled) throw switchedOff('Handing off', 'handoff.enabled')
  const known = [...ctx.tools.schemas(agent).map(({ name }) => name), ...handoff.capabilities]
  const isCapability = (word: string): boolean => known.includes(word) || /\w[_:-]\w/.test(word)
  const options = {
    session: WORD,
    state: WORD,
    mode: WORD,
    ttl: STRING,
    out: STRING,
    needs: { type: 'string', multiple: true, isItem: isCapability },
  } as const
  const { values, positionals } = parseLine(line, options)
  const workspace = workspaceOf(agent)
  const { state: stored, mode, ttl = handoff.tokenTtlSeconds, needs } = values
  if (stored !== undefined && values.session !== undefined) throw new UsageError('Give --session or --state, not both.')
  if (!(Number(ttl) > 0 && Number(ttl) < 1e10))
    throw new UsageError(`--ttl takes a number of seconds above 0, such as 3600, not "${ttl}".`)
  const state =
    stored === undefined
      ? await stateOf(ctx, stores, agent, values.session)
      : stores
          .all(workspace)
          .map((store) => store.get(stored))
          .find(Boolean)
  // A stored state may have been written by hand.
  const redacted = state && redactValue(state)
  const token = createHandoff({ get: () => redacted }, stored ?? '', {
    mode: mode === undefined ? undefined : oneOf('--mode', mode, MODES),
    continuation_prompt: redact(positionals.join(' ')) || undefined,
    required_capabilities: needs,
    ttl_seconds: Number(ttl),
  })
  if (values.out === undefined && !persistence.enabled)
    throw new UsageError('persistence.enabled is false, so name a file with --out.')
  const path = resolve(
    workspace,
    values.out !== undefined
      ? expandHome(values.out)
      : join(stores.own(workspace).path ?? '', `${token.issued_at.replace(/\D/g, '')}.handoff.json`),
  )
  writeWhole(path, toFileText(token), { isNew: true })
  return [
    `Wrote ${path} from ${summaryOf(token.state)}.`,
    `Task: ${previewOf(rootGoalOf(token.state))}`,
    `It is ${token.mode}, expires at ${token.expires_at} and is signed by ${token.signer}`,
    `To go on from it: /csp import ${quoteWord(values.out ?? path)}`,
  ].join('\n')
}
