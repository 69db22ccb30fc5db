import { parseLine } from '@crystra/host-kit/arguments'
import type { Invocation } from '@crystra/host-kit/dsh/commands'
import type { Script, ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import { table } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import { publicKeyOf } from '../handoff/keys.ts'
import { CSPStore } from '../store.ts'
import { importTask } from './incoming.ts'
import { exportState, handOff } from './outgoing.ts'
import type { Stores } from './stores.ts'

const USAGE = `/csp export [ID] [--session ID] [--generic FILE]
/csp handoff [PROMPT] [--mode transferable|final|blocked] [--ttl SECONDS] [--needs CAPABILITY] [--session ID | --state ID] [--out FILE]
/csp import FILE|ID [--yes]
/csp list
/csp key`

function list(stores: Stores, workspace: string): string {
  const damaged: string[] = []
  const states = stores
    .all(workspace)
    .flatMap((store) =>
      (store.path ? new CSPStore({ path: store.path, warn: (message) => damaged.push(message) }) : store).list(),
    )
  return [
    table(states.map(({ id, plan_tree }) => [id, plan_tree.root_goal.slice(0, 80).toWellFormed()])) ||
      'No state is saved.',
    ...damaged,
  ].join('\n')
}

export async function runCommand(
  ctx: Context,
  stores: Stores,
  turns: ScriptedTurns,
  invocation: Invocation,
): Promise<string | Script> {
  const { agent } = invocation
  const [, verb = 'help', line = ''] = /^(\S+)\s*([^]*)$/.exec(invocation.input) ?? []
  if (verb === 'export') return exportState(ctx, stores, agent, line)
  if (verb === 'handoff') return handOff(ctx, stores, agent, line)
  if (verb === 'import') return importTask(ctx, stores, turns, { ...invocation, input: line })
  if (verb === 'list' || verb === 'key') parseLine(line, {}, 0)
  if (verb === 'list') return list(stores, workspaceOf(agent))
  if (verb === 'key') return publicKeyOf()
  if (verb === 'help') return USAGE
  throw new UsageError(`"${verb}" is not one of these:\n${USAGE}`)
}
