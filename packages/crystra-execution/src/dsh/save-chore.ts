import { isPlanning, workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import { isObject, type Json, type JsonObject } from '@crystra/host-kit/json'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { savingForModel } from '../fronts/chat/save-skill.ts'
import type { Crystra } from '../runs/crystra.ts'
import { recordDraftCost } from '../runs/record-costs.ts'
import { makeOffer } from './offers.ts'
import type { TurnCosts } from './turn-costs.ts'

/** The runtime kit is a plugin of its own, which may be absent or older. */
interface RuntimeKit {
  hiddenFrom?(folder: string): { paths: string[]; variables: string[] }
}

/** Saving writes a file, so policy has to judge this call itself. The tool's other calls only wrap further ones. */
export const isSaving = (args: unknown): boolean => isObject(args) && args.save !== undefined && args.save !== null

function readArguments(save: Json): { request?: string; draft?: string } {
  const entries = Object.entries(isObject(save) ? save : {}).filter(([, value]) => value !== null)
  const isKnown = ([key, value]: [string, Json]): boolean =>
    /^(?:request|draft)$/.test(key) && typeof value === 'string'
  if (!isObject(save) || !entries.every(isKnown))
    throw new UsageError('"save" must be an object, with at most "draft" (the YAML, as text) and "request" (text).')
  return Object.fromEntries(entries)
}

/** Learns the chore of the session's last turn, from the model's draft if it brings one, and offers it to the person. */
export async function saveForModel(
  ctx: Context,
  crystra: Crystra,
  agent: Agent,
  save: Json,
  costs: TurnCosts,
): Promise<JsonObject> {
  const { request, draft } = readArguments(save)
  if (isPlanning(agent)) throw new UsageError('Nothing was saved: it writes a file, and this session is in plan mode.')
  if (ctx.get('sandboxPolicy')?.resolve({ session: agent.session }).mode === 'read-only')
    throw new UsageError(
      'Nothing was saved: it writes a file, and this session is read-only. The user can change that.',
    )

  const { saveChore } = await import('../learning/save.ts')
  const catalog = crystra.catalog(workspaceOf(agent))
  const kit = ctx.get('runtimeKit') as RuntimeKit | undefined
  const outcome = await saveChore(
    {
      crystra,
      catalog,
      warn: (text) => ctx.logger.warn(`crystra: ${text}`),
      askModel: () => Promise.reject(new Error('Saving a chore asks no drafter.')),
      // Only a person can let a trial run unconfined.
      mayRunUnconfined: () => Promise.resolve(false),
      keptFromAgent: kit?.hiddenFrom?.(catalog.workspace) ?? { paths: [], variables: [] },
    },
    {
      session: agent.id,
      request,
      draft: draft ? { text: draft, model: agent.options.model ?? "the session's model" } : undefined,
      // Here the session's own model is the drafter, so this turn's requests are what the drafting cost.
      onChore: (turns) =>
        costs.charge(agent, (cost) => recordDraftCost(crystra, catalog.workspace, turns, cost), { paysForRest: true }),
    },
  )
  if ('digest' in outcome && !outcome.adopted)
    makeOffer(ctx, crystra, agent, { kind: 'adopt', name: outcome.name, digest: outcome.digest })
  return savingForModel(outcome, Boolean(draft))
}
