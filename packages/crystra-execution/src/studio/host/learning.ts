import { endpoint } from '@crystra/host-kit/endpoints'
import { requirePerson } from '@crystra/host-kit/person'
import { shorten } from '@crystra/host-kit/text'
import type { Reader } from '../../commands/front.ts'
import { catalogOf, type Desk } from './desk.ts'
import { IN_WORKSPACE, NAMED } from './workflows.ts'

const SHOWN_TURNS = 20

export const learningEndpoints = (desk: Desk, { crystra } = desk) => ({
  crystallize: endpoint(IN_WORKSPACE, async ({ workspace }) => {
    requirePerson('crystallize from here')
    const catalog = catalogOf(desk, workspace)
    const warnings: string[] = []
    const reader: Reader = {
      crystra,
      catalog,
      cwd: catalog.workspace,
      program: '/crystra',
      tell: (text) => warnings.push(text),
    }
    const { crystallize } = await import('../../commands/learning/crystallize.ts')
    return { ...(await crystallize(reader, undefined)).data, warnings }
  }),

  /** The calls of the latest turns that a workflow was learned from. They were redacted before they were stored. */
  lessons: endpoint(NAMED, ({ workspace, name }) =>
    (crystra.journalIfAny?.lessons.turnsOf(catalogOf(desk, workspace).workspace, name) ?? [])
      .slice(-SHOWN_TURNS)
      .map(({ origin, at, calls }) => ({
        origin,
        at,
        calls: calls.map(({ tool, args }) => {
          const { command } = Object(args) as { command?: unknown }
          return shorten(tool === 'bash' ? `$ ${String(command)}` : `${tool} ${JSON.stringify(args)}`, 400)
        }),
      })),
  ),
})
