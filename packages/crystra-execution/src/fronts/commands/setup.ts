import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { quoteWord } from '@crystra/host-kit/text'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import { ALLOW_FLAG, allowHosts, offerRegistries } from './setup-network.ts'
import { chooseSandbox, offerSandbox, SANDBOX_FLAG } from './setup-sandbox.ts'
import type { Result, Verb } from './verb.ts'

const ROLES = `# The model for each role that an agent step names. A step with no role uses the session's.
# writer: { provider: deepseek-official, model: deepseek-v4-flash }
`

/** Makes the workflows folder and the roles file where they are missing, and names those that it made. */
function prepareWorkspace(catalog: Catalog): string[] {
  const [root] = catalog.roots
  const [workflows, roles] = [join(root, 'workflows'), join(root, 'roles.yaml')]
  const missing = [workflows, roles].filter((path) => !existsSync(path) && !existsSync(path.replace(/\.yaml$/, '.yml')))
  try {
    mkdirSync(workflows, { recursive: true })
    if (missing.includes(roles)) writeFileSync(roles, ROLES, { flag: 'wx' })
  } catch (error) {
    throw new UsageError(`Cannot prepare ${catalog.show(root)}: ${messageOf(error)}.`)
  }
  return missing.map((path) => catalog.show(path))
}

async function setUpHost(given: string, tell: (text: string) => void): Promise<Result> {
  const { dsh, home, sign } = await (await import('../installation/pinned-host.ts')).installHost(given, tell)
  const apart = [
    `A newer DSH uses ${given} (${sign}), so this one has a home of its own: ${home}`,
    "Crystra's runs, adoptions and settings are there. Your key, providers, sessions and plugins are not.",
  ]
  const lines = [
    `The pinned DSH is ${dsh}`,
    'crystra now uses it. Start it by that path, or put its folder first on your PATH to use it as dsh.',
    ...(sign ? apart : []),
    `Add Crystra to it, or the runtime kit's rules are not in force: ${quoteWord(dsh)} plugin --profile web add PATH/TO/dsh-crystra-*.tgz`,
  ]
  return { data: { dsh, home }, text: lines.join('\n') }
}

export const setup: Verb = {
  usage: 'setup',
  summary: 'Prepare this workspace, overwriting nothing',
  flags: { '--host': 'install the pinned DSH instead, in the DSH home', ...SANDBOX_FLAG, ...ALLOW_FLAG },
  needsPerson: ({ host, sandbox, allow = [] }) => host === true || sandbox !== undefined || allow.length > 0,
  async run(front, _, { host, sandbox, allow = [] }) {
    const { catalog, crystra, program, tell } = front
    if (host && sandbox !== undefined) throw new UsageError('Run setup --host first, and then setup --sandbox.')
    if (host && allow.length > 0) throw new UsageError('Run setup --host first, and then setup --allow.')
    if (allow.length > 0) {
      if (sandbox !== undefined) tell(chooseSandbox(front, sandbox).text)
      return allowHosts(front, allow)
    }
    if (sandbox !== undefined) return chooseSandbox(front, sandbox)
    if (host) return setUpHost(dirname(crystra.folder), tell)
    const created = prepareWorkspace(catalog)
    await offerSandbox(front)
    await offerRegistries(front)
    return {
      data: { created },
      text: `${created.length > 0 ? `Made ${created.join(' and ')}.` : 'Nothing was missing.'} Next: ${program} doctor`,
    }
  },
}
