import type { ScriptedTurns } from '@crystra/host-kit/dsh/scripted-turns'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Crystra } from '../runs/crystra.ts'
import type { StartJob } from '../runs/driver/job.ts'
import { loadManifest } from '../runs/catalog/manifest.ts'
import type { RunReport } from '../runs/reports/report.ts'
import { secretNames, workflowIn } from '@crystra/workflow/language/bundle'
import { resolveInputs } from '@crystra/workflow/language/inputs'
import type { Hosting } from './hosting.ts'
import { outcomeForModel } from '../fronts/chat/model-outcome.ts'
import { JobTurn, TOOL_NAME } from './job-turn.ts'
import { WorkerTurn } from './worker-turn.ts'

const LISTED = 50

/** Its schema names no workflow, so the provider's prefix cache survives any change to them. */
export function registerModelTool(ctx: Context, crystra: Crystra, hosting: Hosting, turns: ScriptedTurns): void {
  ctx.tools.register({
    name: TOOL_NAME,
    description:
      'Run a saved workflow of this workspace: a repeatable chore that needs no further model calls. ' +
      'Without "workflow", lists the workflows and their inputs.',
    parameters: {
      type: 'object',
      properties: {
        workflow: { type: 'string', description: 'The workflow to run.' },
        inputs: { type: 'object', additionalProperties: true, description: 'Its inputs, by name.' },
        search: { type: 'string', description: 'When listing: text that the name or description holds.' },
      },
    },
    output: {
      schema: { type: 'object' },
      render: (_args, value) => [{ type: 'text', text: renderForModel(value as JsonObject) }],
    },
    presentCall: (args) => ({
      card: 'generic',
      kind: 'execute',
      title: `Crystra: ${(isObject(args) && args.workflow) || 'list workflows'}`,
    }),
    async execute(args, exec) {
      const { agent } = exec
      if (!agent) throw new UsageError(`${TOOL_NAME} needs a session.`)
      const turn = turns.scriptOf(agent, exec.callId)
      if (turn instanceof WorkerTurn) return turn.work(exec, agent)
      if (turn instanceof JobTurn) {
        const report = await turn.fulfil(hosting.perform(turn.job, exec, agent, turn.terminal))
        // The reply follows as the turn's own text.
        return outcomeOf(crystra, { ...report, reply: null })
      }

      const { workflow, inputs, search } = isObject(args) ? args : ({} as JsonObject)
      if (!workflow) return list(crystra, agent, String(search ?? ''))
      const job = await admit(ctx, crystra, String(workflow), inputs ?? {}, exec, agent)
      const report = await hosting.perform(job, exec, agent)
      if (report.status === 'failed') throw new Error(renderForModel(outcomeOf(crystra, report)))
      return outcomeOf(crystra, report)
    },
  })
}

function outcomeOf(crystra: Crystra, report: RunReport): JsonObject {
  return outcomeForModel(report, crystra.journal.manifest(report.digest).bundle)
}

function renderForModel(value: JsonObject): string {
  return shorten(JSON.stringify(value), 12_000)
}

function list(crystra: Crystra, agent: Agent, search: string): JsonObject {
  const listings = crystra.list(crystra.catalog(workspaceOf(agent))).map((listing): JsonObject => {
    const { name, adopted } = listing
    return listing.state === 'invalid'
      ? { name, error: listing.error }
      : { name, description: listing.description, inputs: listing.inputs, adopted }
  })
  const found = listings.filter(({ name, description }) =>
    `${String(name)} ${String(description ?? '')}`.toLowerCase().includes(search.toLowerCase()),
  )
  return { workflows: found.slice(0, LISTED), ...(found.length > LISTED && { notShown: found.length - LISTED }) }
}

/** The job for a call that the model made. A workflow that is not adopted needs the user's approval each time. */
async function admit(
  ctx: Context,
  crystra: Crystra,
  name: string,
  given: Json,
  exec: ToolExecution,
  agent: Agent,
): Promise<StartJob> {
  if (!isObject(given)) throw new UsageError('"inputs" must be an object.')
  const catalog = crystra.catalog(workspaceOf(agent))
  const manifest = loadManifest(catalog, catalog.pathOf(name))
  const { inputs: schemas = {} } = workflowIn(manifest.bundle)
  const job: StartJob = {
    verb: 'start',
    workspace: catalog.workspace,
    manifest,
    inputs: resolveInputs(schemas, given),
    origin: 'model',
  }
  const state = crystra.adoptionOf(catalog, manifest)
  if (state === 'adopted') return job

  const secrets = secretNames(manifest.bundle)
  const why = `The workflow "${name}" ${state === 'changed' ? 'has changed since it was adopted' : 'is not adopted'}`
  const reason = `${why}${secrets.length > 0 ? `, and would get the secrets ${secrets.join(', ')}` : ''}. Run it once?`
  const outcome = await ctx
    .get('approval')
    ?.request({ agent, toolName: TOOL_NAME, callId: exec.callId, reason, signal: exec.signal })
  if (outcome === 'allowed-once') return job
  throw new UsageError(
    `${why}, and running it was not approved. Only the user can adopt it, with "crystra adopt ${name}".`,
  )
}
