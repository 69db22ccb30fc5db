import { endpoint } from '@crystra/host-kit/endpoints'
import { requirePerson } from '@crystra/host-kit/person'
import { shorten } from '@crystra/host-kit/text'
import * as Type from 'typebox'
import { catalogOf } from '../../../authoring/drafts/draft-host.ts'
import { latestTurnsOf } from '../../../learning/untried.ts'
import type { StudioHost } from './studio-host.ts'
import { IN_WORKSPACE, NAMED } from './workflows.ts'

const SHOWN_TURNS = 20
const CHOICES = { withModel: Type.Optional(Type.Boolean()), unconfined: Type.Optional(Type.Boolean()) }

export const learningEndpoints = (host: StudioHost, { crystra } = host) => ({
  crystallize: endpoint({ ...IN_WORKSPACE, ...CHOICES }, async ({ workspace, withModel, unconfined = false }) => {
    requirePerson('crystallize from here')
    const warnings: string[] = []
    /** Why this system cannot confine a trial. The page then asks the person, and calls again. */
    let cannotConfine = null as string | null
    const { crystallize } = await import('../../../learning/crystallize.ts')
    const learning = await crystallize(
      {
        crystra,
        catalog: catalogOf(host, workspace),
        warn: (text) => warnings.push(text),
        askModel: host.askModel,
        async mayRunUnconfined(cause) {
          if (!unconfined) cannotConfine = cause
          return unconfined
        },
      },
      { withModel },
    )
    return { ...learning, warnings, cannotConfine }
  }),

  /** The latest turns that a workflow, or its new version, was tried on, with their calls and verdicts. */
  lessons: endpoint(NAMED, ({ workspace, name }) =>
    latestTurnsOf(crystra, catalogOf(host, workspace).workspace, name)
      .slice(-SHOWN_TURNS)
      .map(({ origin, at, request, modelCalls, tokens, trial, calls }) => ({
        origin,
        at,
        request,
        modelCalls,
        tokens,
        ...trial,
        calls: calls.map(({ tool, args }) => {
          const { command } = Object(args) as { command?: unknown }
          return shorten(tool === 'bash' ? `$ ${String(command)}` : `${tool} ${JSON.stringify(args)}`, 400)
        }),
      })),
  ),
})
