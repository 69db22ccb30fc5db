import { isObject, type Json, mapValues } from '@crystra/host-kit/json'
import { factsOf } from '@crystra/shell/effects'
import { type CommandNode, parse, type SyntaxNode, type WordNode } from '@crystra/shell/syntax'

const FILE_TOOLS = new Set(['bash', 'read', 'read_image', 'write', 'edit', 'glob', 'grep'])
const PATH_KEYS = new Set(['file_path', 'path', 'workdir'])

function relativeTo(root: string, path: string): string {
  if (path !== root && !path.startsWith(`${root}/`)) return path
  const inside = path.slice(root.length).replace(/^\/+/, '')
  return /^[-~#]/.test(inside) ? `./${inside}` : inside || '.'
}

/** So that what is learned runs in any checkout, and calls compare equal however the model spelled a path. */
export function withRelativePaths(tool: string, args: Json, root: string): Json {
  if (!FILE_TOOLS.has(tool) || !isObject(args)) return args
  const { workdir, ...rest } = mapValues(args, (value, key) =>
    PATH_KEYS.has(key) && typeof value === 'string' ? relativeTo(root, value) : value,
  )
  if (workdir !== undefined && workdir !== '.') return { ...rest, workdir }
  return typeof rest.command === 'string' ? { ...rest, command: relativeCommand(rest.command, root) } : rest
}

function relativeCommand(whole: string, root: string): string {
  if (!whole.includes(root)) return whole
  const [prefix = '', bare, double, single] = /^\s*cd +(?:([^\s"']+)|"([^"]*)"|'([^']*)') *&&\s*/.exec(whole) ?? []
  let command = prefix && relativeTo(root, bare ?? double ?? single ?? '') === '.' ? whole.slice(prefix.length) : whole
  // From another folder, a relative path would name another file.
  if (/\b(?:cd|pushd)\b/.test(command)) return command
  const script = parse(command)
  if (script.errors?.length) return command
  const words = script.commands.flatMap(commandsIn).flatMap((node) => pathWords(node, root))
  for (const { pos, end, text } of words.toSorted((a, b) => b.pos - a.pos)) {
    const [, open = '', path = '', close = ''] = /^(["']?)(.*?)(["']?)$/s.exec(text) ?? []
    command = command.slice(0, pos) + open + relativeTo(root, path) + close + command.slice(end)
  }
  return command
}

function commandsIn(node: SyntaxNode): CommandNode[] {
  if (node.type === 'Statement') return commandsIn(node.command)
  if (node.type === 'AndOr' || node.type === 'Pipeline') return node.commands.flatMap(commandsIn)
  return node.type === 'Command' ? [node] : []
}

function pathWords({ name, args, redirects }: CommandNode, root: string): WordNode[] {
  const targets = redirects.flatMap((redirect) => (redirect.type === 'Redirect' && redirect.target) || [])
  const words = args.filter((arg) => arg.type === 'Word')
  const leavesRoot = words.some(({ value }, index) => value === '-C' && words[index + 1]?.value !== root)
  return factsOf(name?.value ?? '').onlyFollowsPaths && !leavesRoot ? [...targets, ...words] : targets
}
