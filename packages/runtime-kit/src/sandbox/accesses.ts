// Which files a call names, and what it would do to them.
import { resolve } from 'node:path'
import type { JsonObject } from '@crystra/host-kit/json'
import { entryAt } from '@crystra/host-kit/paths'
import type { Operation } from './file-rules.ts'
import { type CommandLine, pathOf, programOf } from './shell.ts'

export interface Access {
  operation: Operation
  path: string
}

const FILE_TOOLS = new Map<string, [argument: string, ...Operation[]]>([
  ['read', ['file_path', 'read']],
  ['read_image', ['file_path', 'read']],
  ['lsp', ['file_path', 'read']],
  ['glob', ['path', 'read']],
  ['grep', ['path', 'read']],
  ['write', ['file_path', 'write']],
  ['edit', ['file_path', 'read', 'write']],
  ['str_replace_editor', ['path', 'read', 'write']],
])

export function toolAccesses(tool: string, args: JsonObject, cwd: string): Access[] {
  const [argument = '', ...operations] = FILE_TOOLS.get(tool) ?? []
  const path = args[argument]
  if (typeof path !== 'string') return []
  return operations
    .filter((operation) => operation === 'read' || args.command !== 'view')
    .map((operation) => ({ operation, path: resolve(cwd, path) }))
}

/** These take a name without opening the file. */
const NAMES_ONLY = /^(?:echo|printf|ls|stat|test|\[|git|find|basename|dirname|realpath|rm|rmdir|unlink|touch|tee)$/

const NAMES_NEXT = /^(?:-[xg]|--(?:exclude|ignore|glob)[\w-]*)$/

/** The operating system refuses the rest. These are found so that a denial can name its rule, and an `ask` be asked. */
export function commandAccesses({ invocations, redirections }: CommandLine): Access[] {
  const named = invocations.flatMap(({ words, cwd }) => {
    const program = programOf({ words })
    const paths = words.slice(1).flatMap((word) => (word.text.startsWith('-') ? [] : (pathOf(word, cwd) ?? [])))
    const operands = words.filter(
      ({ text }, at) => at > 0 && !text.startsWith('-') && !NAMES_NEXT.test(words[at - 1]?.text ?? ''),
    )
    const opened = operands.slice(/^(?:[ef]?grep|rg|sed|awk)$/.test(program) ? 1 : 0)
    const as = (operation: Operation, some: string[]): Access[] => some.map((path) => ({ operation, path }))
    const isInPlace = /^(?:sed|perl)$/.test(program) && words.some(({ text }) => /^-[a-z]*i|^--in-place/.test(text))
    return [
      ...as('read', NAMES_ONLY.test(program) ? [] : opened.flatMap((word) => pathOf(word, cwd) ?? []).filter(entryAt)),
      ...as('delete', /^(?:rm|rmdir|unlink|shred)$/.test(program) ? paths : program === 'mv' ? paths.slice(0, -1) : []),
      ...as(
        'write',
        /^(?:touch|tee|truncate|mkdir)$/.test(program)
          ? paths
          : /^(?:cp|mv|ln|install)$/.test(program)
            ? paths.slice(-1)
            : [],
      ),
      ...as('write', isInPlace ? paths.filter(entryAt) : []),
    ]
  })
  const redirected = redirections.flatMap(({ operator, target, cwd }): Access[] => {
    const path = pathOf(target, cwd)
    return path ? [{ operation: operator.includes('>') ? 'write' : 'read', path }] : []
  })
  return [...named, ...redirected]
}
