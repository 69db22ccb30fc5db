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
  /** The whole file, as a workflow called `name`, and with other phrases if they are given. */
  textAs(name: string, phrases?: string[]): string
}

const PHRASE_COLUMNS = 100

/** A line `# include NAME` stands for that file of `parts/`, at the line's indentation, so a copy stands alone. */
function compose(path: string): string {
  const text = readFileSync(new URL(`./workflows/${path}`, import.meta.url), 'utf8')
  return text.replace(/^( *)# include (\S+)\n/gm, (_line, indent: string, part: string) =>
    compose(`parts/${part}`).replace(/^(?=.)/gm, indent),
  )
}

/** Several phrases share a line, so that they do not push the steps out of sight. */
function matchKeyOf(phrases: string[]): string {
  const items = phrases.map((phrase) => (/^[\p{L} ]+ [\p{L} ]+$/u.test(phrase) ? phrase : JSON.stringify(phrase)))
  const lines = ['']
  for (const item of items) {
    if (`${lines.at(-1)}${item}`.length > PHRASE_COLUMNS) lines.push('')
    lines.push(`${lines.pop()} ${item},`)
  }
  return `match:\n  [${lines.join('\n  ').trim().slice(0, -1)}]\n`
}

export function readyWorkflow(name: ReadyName): ReadyWorkflow {
  const text = compose(`${name}.yaml`)
  // Every `crystra list` shows the descriptions. Each is one plain line, so that costs no YAML parser.
  const description = /^description: (.*)/m.exec(text)?.[1] ?? ''
  let match: string[] | undefined
  function textAs(own: string, phrases?: string[]): string {
    const named = text.replace(/^name: .*\n/, () => stringify({ name: own }))
    return phrases ? named.replace(/^match:\n(?: .*\n)+/m, () => matchKeyOf(phrases)) : named
  }
  return {
    name,
    description,
    get match() {
      return (match ??= (parse(text.slice(0, text.search(/^steps:/m))) as { match: string[] }).match)
    },
    textAs,
  }
}

export const readyWorkflows = (): ReadyWorkflow[] => READY_NAMES.map(readyWorkflow)
