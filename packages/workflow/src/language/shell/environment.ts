// How a step's `env` reaches its command.
import type { Lookup } from '../expression/expression.ts'
import { compileTemplate, toText } from '../expression/template.ts'

/** A value in parts: text, and the variables of the command's environment that stand in it. */
export type SearchPath = (string | { variable: string })[]

const REFERENCE = /(\$[A-Za-z_]\w*|\$\{[A-Za-z_]\w*\}|(?<=^|:)~(?=\/))/
/** Bash reads these as it starts, or does not let a script set them. */
const READ_AT_START = /^(?:BASH\w*|SHELLOPTS|POSIXLY_CORRECT|E?UID|PPID|GROUPS|IFS|_)$/

const variableIn = (reference: string): string => (reference === '~' ? 'HOME' : reference.replace(/[${}]/g, ''))

/**
 * The entries in which `$NAME` is a variable: PATH, and any other that names itself, as in `src:$PYTHONPATH`. Only the
 * workflow's own text is read that way, never the value of an expression.
 */
export function searchPathsIn(env: Record<string, unknown>, lookup: Lookup): Record<string, SearchPath> {
  const entries = Object.entries(env).flatMap(([name, value]) => {
    const { literals, expressions } = compileTemplate(String(value))
    const written = literals.map((literal): SearchPath =>
      literal.split(REFERENCE).map((part, index) => (index % 2 === 0 ? part : { variable: variableIn(part) })),
    )
    const named = written.flat().flatMap((part) => (typeof part === 'string' ? [] : part.variable))
    if (name === 'PATH' ? named.length === 0 : !(name.endsWith('PATH') && named.includes(name))) return []
    const parts = written.flatMap((literal, index) => {
      const expression = expressions[index]
      return expression ? [...literal, toText(expression.evaluate(lookup), expression)] : literal
    })
    return [[name, parts.filter((part) => part !== '')] as const]
  })
  return Object.fromEntries(entries)
}

/**
 * The sandbox's programs, and the search for bash itself, must neither depend on a step's variables nor replace them.
 * So the values travel under other names, and `prefix`, which goes before the script, gives them their own.
 */
export function deliverVariables(
  env: Record<string, string>,
  searchPaths: Record<string, SearchPath> = {},
): { prefix: string; variables: Record<string, string> } {
  const variables: Record<string, string> = {}
  const carriers: string[] = []
  const carry = (part: SearchPath[number]): string => {
    if (typeof part !== 'string') return `\${${part.variable}}`
    const carrier = `CRYSTRA_ENV_${carriers.length}`
    carriers.push(carrier)
    variables[carrier] = part
    return `\${${carrier}}`
  }
  const plain: string[] = []
  const expanded: string[] = []
  for (const [name, value] of Object.entries(env)) {
    const parts = Object.hasOwn(searchPaths, name) ? searchPaths[name] : undefined
    if (!/^[A-Za-z_]\w*$/.test(name) || READ_AT_START.test(name)) variables[name] = value
    else (parts ? expanded : plain).push(`export ${name}="${(parts ?? [value]).map(carry).join('')}"; `)
  }
  // A search path may name another of the step's variables, so it is set last.
  const cleanUp = carriers.length > 0 ? [`unset ${carriers.join(' ')}; `] : []
  return { prefix: [...plain, ...expanded, ...cleanUp].join(''), variables }
}
