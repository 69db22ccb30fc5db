// Which files a call names, and what it would do to them.
import { resolve } from 'node:path'
import type { JsonObject } from '@crystra/host-kit/json'
import { entryAt } from '@crystra/host-kit/paths'
import { type Change, changesOf, readsOf } from '@crystra/shell/effects'
import type { Redirection } from '@crystra/shell/line'
import type { Operation } from './file-rules.ts'
import { type LocalCommandLine, pathOf } from './shell.ts'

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

function accessOf({ word, how }: Redirection, cwd: string | undefined): Access[] {
  const path = pathOf(word, cwd)
  if (path === undefined || (how === 'edit' && !entryAt(path))) return []
  return [{ operation: how === 'read' ? how : how === 'delete' || how === 'move' ? 'delete' : 'write', path }]
}

/** A search may change nothing that a rule is about, and a guess may be no path at all. */
const isCertain = ({ isSearch, isGuess }: Change): boolean => !isSearch && !isGuess

/** The operating system refuses the rest. These are found so that a denial can name its rule, and an `ask` be asked. */
export function commandAccesses({ invocations }: LocalCommandLine): Access[] {
  return invocations.flatMap(({ words, redirections, folders }) => {
    const operands = readsOf(words)
    const others = [...changesOf(words).filter(isCertain), ...redirections]
    return folders.flatMap((cwd) => [
      ...operands.flatMap((word) => accessOf({ word, how: 'read' }, cwd)).filter(({ path }) => entryAt(path)),
      ...others.flatMap((each) => accessOf(each, cwd)),
    ])
  })
}
