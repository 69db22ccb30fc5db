import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { UsageError } from '@crystra/host-kit/errors'
import { chooseNoHost, NO_HOST_FLAG } from './no-host.ts'
import type { Verb } from './verb.ts'

export const mcp: Verb = {
  usage: 'mcp',
  summary: "Serve this workspace's adopted workflows as MCP tools, on stdin and stdout",
  flags: {
    '--workspace <folder>': 'the workspace to serve (default: the one that holds the current folder)',
    '--profile <name>': 'the DSH profile, whose rules apply',
    ...NO_HOST_FLAG,
  },
  examples: ['mcp --workspace ~/shop', 'mcp --no-host'],
  needsPerson: () => true,
  async run(front, _, options) {
    if (!front.serveMcp) throw new UsageError('An MCP client starts this server itself, as "crystra mcp".')
    if (options.json) throw new UsageError('Only the protocol goes to stdout here. Leave out --json.')
    // A client starts the server with no shell, so nothing has expanded a "~".
    const folder = resolve(front.cwd, options.workspace?.replace(/^~(?=$|\/)/, homedir) ?? '.')
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new UsageError(`There is no folder ${folder}. Give --workspace the full path of your project.`)
    await front.serveMcp({ folder, profile: options.profile, usesHost: !chooseNoHost(front, options) })
    return undefined
  },
}
