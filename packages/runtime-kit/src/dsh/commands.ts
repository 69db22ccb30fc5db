import { oneOf, parseLine } from '@crystra/host-kit/arguments'
import type { Command } from '@crystra/host-kit/dsh/commands'
import { describeAllowed } from '@crystra/host-kit/hosts'
import { requirePerson } from '@crystra/host-kit/person'
import { workspaceOf } from '@crystra/host-kit/dsh/sessions'
import { UsageError } from '@crystra/host-kit/errors'
import { table } from '@crystra/host-kit/text'
import { auditLogs, metrics } from '../commands/audit.ts'
import { health, listTemplates } from '../commands/status.ts'
import { PRESET_NAMES } from '../config/schema.ts'
import type { Kit } from '../kit.ts'
import { budgetOf } from './budget.ts'
import { CallAndReport } from './call-and-report.ts'
import { scriptFor, templatesFor } from './fast-path.ts'
import { requireProfile } from './sandbox-commands.ts'
import { allowDomains } from './sandbox-gate.ts'
import type { Confiner } from './sandbox-shell.ts'
import { PTC_TOOL } from './tool-names.ts'

const FILTER_HINT = '[profile] -t TOOL -a ACTION -r RESULT -s DATE'

/** A script has quotes of its own, so it is taken as typed: bare, or inside one pair with a profile after it. */
function splitScript(input: string): [script: string, profile?: string] {
  const [, , script, profile] = /^(['"])([^]*)\1(?:\s+([\w-]+))?$/.exec(input) ?? []
  return [script ?? input, profile]
}

/** A stray word after a host must not be allowed as one more host. */
const HOSTS = {
  type: 'string',
  multiple: true,
  isOneWord: true,
  isItem: (word: string) => /\.\w|:|^(?:localhost|package-registries)$/.test(word),
} as const

export function commandsOf(kit: Kit, confiner: Confiner): Command[] {
  return [
    {
      name: 'runtime_kit_health',
      description: 'Check the runtime kit',
      run: async ({ agent }) => health(kit, await confiner.examine(agent)),
    },
    {
      name: 'runtime_kit_config',
      description: 'Show the settings in force, apply a preset, or allow a domain',
      hint: '[minimal-no-orchestration | code-ptc-friendly | no-subagents | full-orchestration] [--allow DOMAIN | --allow package-registries]',
      async run({ agent, input }) {
        const { values, positionals } = parseLine(input, { allow: HOSTS }, 1)
        if (input) requirePerson('change the settings')
        if (positionals[0] !== undefined) {
          const preset = oneOf('The preset', positionals[0], PRESET_NAMES)
          await kit.changeSettings(agent.id, `preset ${preset}`, () => ({ loop: { preset, disabledLayers: null } }))
        }
        if (!values.allow) return JSON.stringify(kit.config, null, 1)
        await allowDomains(kit, values.allow, agent.id)
        return describeAllowed(values.allow)
      },
    },
    {
      name: 'runtime_kit_metrics',
      description: 'Calls, bytes, tokens and denials, by tool',
      hint: FILTER_HINT,
      run: ({ input }) => metrics(kit, input),
    },
    {
      name: 'runtime_kit_audit_logs',
      description: 'List, verify or export the audit',
      hint: `${FILTER_HINT} -l 50 | --verify | --export FILE`,
      run: ({ agent, input }) => auditLogs(kit, input, workspaceOf(agent)),
    },
    {
      name: 'runtime_kit_fastpath',
      description: 'Run the template that a message matches',
      hint: '"MESSAGE" [profile] [--retry | --skip]',
      async run({ agent, input: line }) {
        const { values, positionals } = parseLine(line, { retry: { type: 'boolean' }, skip: { type: 'boolean' } }, 2)
        const [input = '', profile] = positionals
        requireProfile(kit, agent, profile)
        const [template, ...rivals] = await templatesFor(kit, input)
        if (!template)
          throw new UsageError(`No template matches "${input}". /runtime_kit_registry_templates lists them.`)
        if (rivals.length > 0)
          throw new UsageError(
            `Several templates match: ${[template, ...rivals].map(({ name }) => name).join(', ')}. Word the message so that only one does.`,
          )
        if (values.retry && values.skip) throw new UsageError('Give --retry or --skip, not both.')
        const doubt = values.retry ? 'retry' : values.skip ? 'skip' : undefined
        if (doubt) requirePerson(`${doubt} a write in doubt`)
        return scriptFor({ template, input, doubt })
      },
    },
    {
      name: 'runtime_kit_ptc',
      description: 'Run a script of tool calls',
      hint: "'SCRIPT' [profile]",
      run({ agent, input }) {
        const [script, profile] = splitScript(input)
        requireProfile(kit, agent, profile)
        if (!script) throw new UsageError('Give a script, such as callTool("glob", {pattern: "*.md"}).')
        return new CallAndReport(PTC_TOOL, { script })
      },
    },
    {
      name: 'runtime_kit_registry_tools',
      description: 'List the registered tools',
      run() {
        const rows = [...kit.tools.values()].map(({ name, isStateChanging = true, description }) => [
          name,
          isStateChanging ? 'write' : 'read',
          budgetOf(kit, name).maxBytes,
          description,
        ])
        return rows.length > 0 ? table([['tool', 'effect', 'bytes', 'description'], ...rows]) : 'No tool is registered.'
      },
    },
    {
      name: 'runtime_kit_registry_templates',
      description: 'List the registered templates',
      run: () => listTemplates(kit),
    },
  ]
}
