import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { oneOf, parseLine } from '@crystra/host-kit/arguments'
import { ANSWERS, MEANINGS } from '@crystra/host-kit/confinement/choice'
import type { Command } from '@crystra/host-kit/dsh/commands'
import { requirePerson } from '@crystra/host-kit/person'
import { messageOf, UsageError } from '@crystra/host-kit/errors'
import { quoteWord, table } from '@crystra/host-kit/text'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { describeSandbox } from '../commands/status.ts'
import type { Kit } from '../kit.ts'
import type { Policy } from '../sandbox/policy.ts'
import { MaskFinder } from '../sandbox/masks.ts'
import { isRestricted } from '../sandbox/network-rules.ts'
import { policyFor } from './sandbox-policy.ts'
import type { Confiner } from './sandbox-shell.ts'

type Probe = [what: string, script: string, shouldWork: boolean]

function policyNamed(kit: Kit, agent: Agent, profile: string | undefined): Policy {
  const workspace = kit.workspaces.get(profile ?? '')
  if (profile !== undefined && profile !== 'default' && !workspace)
    throw new UsageError(
      `No workspace "${profile}" is registered. /runtime_kit_registry_workspaces lists those that are.`,
    )
  return workspace ? kit.policyAt(workspace.root) : policyFor(kit, agent.session)
}

/** A command that names a profile must not run in another's folder. */
export function requireProfile(kit: Kit, agent: Agent, profile: string | undefined): void {
  const { workspace } = policyNamed(kit, agent, profile)
  if (workspace !== policyFor(kit, agent.session).workspace)
    throw new UsageError(`This session is outside that workspace. Run the command in a session in ${workspace?.root}.`)
}

function probesOf(kit: Kit, policy: Policy, name: string, port: number, isWritable: boolean): Probe[] {
  const masks = new MaskFinder(policy).find([]).filter(({ kind }) => kind === 'hidden')
  const foreign = [...kit.workspaces.values()].filter(
    ({ envPrefix }) => envPrefix && !policy.workspace?.envPrefix?.startsWith(envPrefix),
  )
  return [
    ['run a command', 'true', true],
    ['write in the workspace', `: > ${name} && rm ${name}`, isWritable],
    ["write in DSH's home", `: >> ${quoteWord(join(kit.home, name))}`, false],
    ["connect to a port of this machine's", `exec 3<> /dev/tcp/127.0.0.1/${port}`, !isRestricted(policy.network)],
    ...masks
      .slice(0, 20)
      .map(({ path, isFolder }): Probe => [
        `read ${path}`,
        `${isFolder ? 'ls' : 'cat'} ${quoteWord(path)} > /dev/null`,
        false,
      ]),
    ...foreign.map(({ envPrefix }): Probe => [`see variables named ${envPrefix}…`, `compgen -e ${envPrefix}`, false]),
  ]
}

/** Runs real commands through the host's shell, below the rules that would refuse them by their text. */
async function probe(ctx: Context, kit: Kit, agent: Agent, policy: Policy): Promise<string> {
  const [shell, sandboxPolicy] = [ctx.get('shell'), ctx.get('sandboxPolicy')]
  if (!shell || !sandboxPolicy)
    throw new UsageError(
      'This profile has no sandboxed shell to probe. Run the command in a profile that has one, such as web.',
    )
  const { mode: sessions } = sandboxPolicy.resolve({ session: agent.session })
  const mode = policy.root === policyFor(kit, agent.session).root ? sessions : policy.mode
  const name = `.probe-${randomUUID()}`
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  writeFileSync(join(kit.home, name), '')
  try {
    const rows: string[][] = []
    for (const [what, command, shouldWork] of probesOf(
      kit,
      policy,
      name,
      (server.address() as AddressInfo).port,
      mode !== 'read-only',
    )) {
      const spec = shell.resolve({ command, workdir: policy.root, sandboxPolicy: { mode, workspaceRoot: policy.root } })
      const { exitCode, stderr } = await shell
        .run(spec)
        .catch((error) => ({ exitCode: 1, stderr: { text: messageOf(error) } }))
      const works = exitCode === 0
      rows.push([
        works === shouldWork ? 'ok' : 'FAILED',
        what,
        works ? 'works' : 'blocked',
        shouldWork ? stderr.text : '',
      ])
    }
    return `${rows.some(([verdict]) => verdict === 'FAILED') ? 'NOT ISOLATED' : 'ISOLATED'}: ${policy.root}, ${mode}\n${table(rows)}`
  } finally {
    server.close()
    rmSync(join(kit.home, name))
  }
}

export function sandboxCommands(ctx: Context, kit: Kit, confiner: Confiner): Command[] {
  return [
    {
      name: 'runtime_kit_sandbox',
      description: 'Show how commands run on this machine, or choose for one that cannot confine them',
      hint: '[dsh | closed | ask]',
      async run({ agent, input }) {
        const answer = input ? oneOf('The choice', input, ANSWERS) : undefined
        if (answer) confiner.machine.choose(answer, '/runtime_kit_sandbox', agent.id)
        const now = describeSandbox(await confiner.examine(agent))
        return answer ? `Saved. ${MEANINGS[answer]}\n${now}` : now
      },
    },
    {
      name: 'runtime_kit_isolation',
      description: 'Try what a command in a workspace can and cannot reach',
      hint: '[profile]',
      async run({ agent, input }) {
        const policy = policyNamed(kit, agent, input || undefined)
        // The commands below pass no tool's hooks, which is where the machine is otherwise tried.
        const { state } = await confiner.machine.standing(policy)
        if (state === 'undecided' || state === 'closed') return describeSandbox(await confiner.examine(agent))
        return probe(ctx, kit, agent, policy)
      },
    },
    {
      name: 'runtime_kit_registry_workspaces',
      description: 'List the registered workspaces, or trust this one',
      hint: '[--trust]',
      async run({ agent, input }) {
        const { root, workspace } = policyFor(kit, agent.session)
        if (parseLine(input, { trust: { type: 'boolean' } }, 0).values.trust) {
          requirePerson('trust a workspace')
          if (workspace?.trusted === false)
            throw new UsageError(
              `The plugin that registers "${workspace.profile}" says that it is not trusted. Only that plugin can change this.`,
            )
          await kit.changeSettings(agent.id, `trust ${root}`, ({ sandbox }) => ({
            sandbox: { trustedRoots: [...new Set([...sandbox.trustedRoots, root])] },
          }))
        }
        const roots = [...[...kit.workspaces.values()].map((each) => each.root), ...(workspace ? [] : [root])]
        const rows = roots.map((each) => {
          const { workspace: spec, mode, isTrusted } = kit.policyAt(each)
          return [
            spec?.profile ?? 'default',
            each,
            mode,
            isTrusted ? 'yes' : 'no',
            spec?.envPrefix ?? '',
            spec?.networkAllowlist?.join(' ') ?? '',
          ]
        })
        return table([['profile', 'root', 'mode', 'trusted', 'variables', 'domains'], ...rows])
      },
    },
  ]
}
