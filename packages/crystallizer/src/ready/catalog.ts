// The workflows that Crystra ships. A build copies their folder beside the bundled code.
import { readFileSync } from 'node:fs'
import { parse, stringify } from 'yaml'

export const READY_NAMES = [
  'commit',
  'push',
  'commit-and-push',
  'commit-on-branch',
  'pull-request',
  'sync-main',
  'delete-merged-branches',
  'check',
] as const

export type ReadyName = (typeof READY_NAMES)[number]

export interface ReadyWorkflow {
  name: ReadyName
  description: string
  match: string[]
  /** The whole file, as a workflow called `name`. */
  textAs(name: string): string
}

/** A line `# include NAME` stands for that file of `parts/`, at the line's indentation, so a copy stands alone. */
function compose(path: string): string {
  const text = readFileSync(new URL(`./workflows/${path}`, import.meta.url), 'utf8')
  return text.replace(/^( *)# include (\S+)\n/gm, (_line, indent: string, part: string) =>
    compose(`parts/${part}`).replace(/^(?=.)/gm, indent),
  )
}

export function readyWorkflow(name: ReadyName): ReadyWorkflow {
  const text = compose(`${name}.yaml`)
  const { description, match } = parse(text) as Pick<ReadyWorkflow, 'description' | 'match'>
  return { name, description, match, textAs: (own) => text.replace(/^name: .*\n/, () => stringify({ name: own })) }
}

export const readyWorkflows = (): ReadyWorkflow[] => READY_NAMES.map(readyWorkflow)
