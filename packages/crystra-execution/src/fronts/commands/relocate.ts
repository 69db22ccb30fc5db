import { resolve } from 'node:path'
import { expandHome } from '@crystra/host-kit/paths'
import { listRuns } from '../../runs/history.ts'
import { goneWorkspaces, howToRelocate, relocateWorkspace } from '../../runs/relocate.ts'
import type { Front } from './front.ts'
import type { Verb } from './verb.ts'

const MOST_NAMED = 3

export const relocate: Verb = {
  usage: 'relocate <old-folder>',
  summary: 'Bring the runs, adoptions and tasks of a folder that is gone to this workspace',
  examples: ['relocate /mnt/old-disk/shop'],
  needsPerson: () => true,
  run({ crystra, catalog, cwd }, folder) {
    const [from, to] = [resolve(cwd, expandHome(folder)), catalog.workspace]
    relocateWorkspace(crystra, from, to)
    return { data: { from, to }, text: `The runs, adoptions and tasks of ${from} now belong to ${to}.` }
  },
}

/** Tells someone who finds no runs where they may be, the latest first. */
export function describeGoneWorkspaces({ crystra }: Front): string {
  const lastRunOf = (workspace: string): number => listRuns(crystra, workspace, 1)[0]?.key ?? 0
  return goneWorkspaces(crystra)
    .filter((workspace) => lastRunOf(workspace) > 0)
    .toSorted((a, b) => lastRunOf(b) - lastRunOf(a))
    .slice(0, MOST_NAMED)
    .map((workspace) => `There are runs of ${workspace}, a folder that is gone. ${howToRelocate(workspace)}`)
    .join('\n')
}
