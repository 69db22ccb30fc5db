import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseLine } from '@crystra/host-kit/arguments'
import type { Invocation } from '@crystra/host-kit/dsh/commands'
import { openSession } from '@crystra/host-kit/dsh/new-session'
import { confirm } from '@crystra/host-kit/dsh/questions'
import type { Script, ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { eventsOf, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import { dshHome } from '@crystra/host-kit/home'
import { expandHome } from '@crystra/host-kit/paths'
import { requirePerson } from '@crystra/host-kit/person'
import { receivedTaskPath, saveReceivedTask } from '@crystra/host-kit/received-tasks'
import { redactValue } from '@crystra/host-kit/redaction'
import { fence } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import { naming, readText } from '../files.ts'
import { cspFromGeneric, type GenericState } from '../format/generic.ts'
import { parseJson } from '../format/json.ts'
import type { CSPState } from '../format/schema.ts'
import { rootGoalOf } from '../format/small-talk.ts'
import { requireValid } from '../format/validate.ts'
import { briefingOf } from '../handoff/briefing.ts'
import { asTransferred, verifyHandoff } from '../handoff/token.ts'
import type { Stores } from './stores.ts'
import { switchedOff } from './switched-off.ts'

interface Arrival {
  state: CSPState
  source: string
  /** Why the user must agree first. */
  doubt?: string
}

function receive(ctx: Context, stores: Stores, agent: Agent, name: string): Arrival {
  const { handoff, interop } = stores.config
  const capabilities = [...ctx.tools.schemas(agent).map((tool) => tool.name), ...handoff.capabilities]
  const unsigned = (state: CSPState, source: string): Arrival => {
    const missing = state.handoff?.required_capabilities?.filter((each) => !capabilities.includes(each)) ?? []
    if (missing.length > 0)
      throw new UsageError(
        `The task needs capabilities that are missing here: ${missing.join(', ')}. List them under handoff.capabilities if DSH has them.`,
      )
    return { state: asTransferred(state), source, doubt: 'It is not signed.' }
  }
  const path = resolve(workspaceOf(agent), expandHome(name))
  for (const store of existsSync(path) || /[/\\]|\.json$/.test(name) ? [] : stores.all(workspaceOf(agent))) {
    const state = store.get(name)
    if (state) return unsigned(state, store.fileOf(name) ?? name)
  }
  const text = readText(path)
  const value = Object(naming(path, () => parseJson(text)))
  if ('goal_stack' in value)
    return unsigned(
      naming(path, () => requireValid(value)),
      path,
    )
  if ('goals' in value) {
    if (!interop.genericImport) throw switchedOff('Importing a generic file', 'interop.genericImport')
    return unsigned(
      naming(path, () => cspFromGeneric(value as GenericState)),
      path,
    )
  }
  if (!handoff.enabled) throw switchedOff('Importing a handoff', 'handoff.enabled')
  const result = verifyHandoff(text, { trustedKeys: handoff.trustedKeys, capabilities })
  if (!result.ok) throw new UsageError(result.reason)
  return {
    state: result.skeleton,
    source: path,
    doubt: result.signer.trusted ? undefined : `Its signer, ${result.signer.key}, is not in handoff.trustedKeys.`,
  }
}

function scriptFor(state: CSPState, text: string): Script {
  const source = {
    kind: 'plugin',
    plugin: 'csp-runtime',
    form: 'notice',
    summary: 'A transferred task, unverified',
  } as const
  const context = createUserMessage({ content: [{ type: 'text', text }], source })
  // The briefing is a part of the state. A later export or handoff needs the whole.
  naming(receivedTaskPath(dshHome(), context.id), () => saveReceivedTask(dshHome(), context.id, state))
  const mode = state.handoff?.mode ?? 'transferable'
  const said =
    mode === 'final'
      ? 'This task is finished. Ask about its results.'
      : 'This task is blocked. Deal with its bottlenecks, then tell me to go on.'
  return {
    context,
    reply: () =>
      mode === 'transferable' ? 'ask the model' : { text: `${said}\n\n${fence(text.split('\n').slice(2).join('\n'))}` },
  }
}

export async function importTask(
  ctx: Context,
  stores: Stores,
  turns: ScriptedTurns,
  { agent, input, signal }: Invocation,
): Promise<string | Script> {
  const {
    values,
    positionals: [name],
  } = parseLine(input, { yes: { type: 'boolean' } }, 1)
  if (!name) throw new UsageError('Name a token, a state or a generic file: /csp import FILE')
  const { state: given, source, doubt } = receive(ctx, stores, agent, name)
  const state = redactValue(given)
  const text = briefingOf(state, source)
  if (doubt) {
    const isAgreed = values.yes || (await confirm(ctx, agent, `${doubt} Hand this task to the agent?`, text, signal))
    if (!isAgreed)
      throw new UsageError(
        `Nothing was imported. ${doubt}${isAgreed === undefined ? ' Read it, and add --yes if you accept it.' : ''}`,
      )
    requirePerson('accept a task from an unknown signer')
  }
  const isFresh = !eventsOf(agent.session).some(
    (event) =>
      event.type === 'user/message' &&
      (event.data.source.kind === 'user' || Object(event.data.source).plugin === 'csp-runtime'),
  )
  const script = scriptFor(state, text)
  if (isFresh) return script
  const session = await openSession(ctx, workspaceOf(agent), rootGoalOf(state).trim() || state.id)
  turns.begin(session, `/csp import ${name}`, script)
  return `The task is in the new session ${session.id}.`
}
