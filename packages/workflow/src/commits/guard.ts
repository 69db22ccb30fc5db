// No workflow commits or pushes a new file or line that looks secret, whoever wrote it. Every executor that runs commands uses this.
import type { Executor } from '../engine/ports.ts'
import type { Call, Request } from '../engine/protocol.ts'
import { compileTemplate } from '../language/expression/template.ts'
import { planOf, type Step } from '../language/plan.ts'
import type { WorkflowFile } from '../language/schema.ts'
import { showCommand } from '../language/shell/script.ts'
import { type Machine, newSecretsOf } from './new-secrets.ts'

interface Command {
  text: string
  cwd: string
}

const MOST_NAMED = 5

function commandsIn(request: Request): Command[] {
  if (request.kind === 'run') return [{ text: showCommand(request.command), cwd: request.cwd ?? '.' }]
  if (request.kind !== 'tool' || request.tool !== 'bash') return []
  return [{ text: String(request.args.command), cwd: String(request.args.workdir ?? '.') }]
}

/** The commands that are sure to run. A value becomes a word that names nothing, so only what is certain counts. */
function certainCommands(steps: Step[]): Command[] {
  return steps.flatMap(({ file: { run, cwd = '.', optional, if: condition }, children }) => {
    if (optional || condition !== undefined) return []
    return run === undefined
      ? certainCommands(children)
      : { text: compileTemplate(run).literals.join('not-yet-known'), cwd }
  })
}

/** A workflow that can hand back does so before its first step, unless it may itself be about to ignore the file. */
function commandsToForesee(workflow: WorkflowFile | undefined): Command[] {
  if (workflow?.fallback !== 'agent' || /\.gitignore|info\/exclude/.test(JSON.stringify(workflow))) return []
  return certainCommands(planOf(workflow).steps)
}

async function objectionTo(commands: Command[], machine: Machine): Promise<string | undefined> {
  const found = new Set<string>()
  for (const { text, cwd } of commands) for (const path of await newSecretsOf(text, cwd, machine)) found.add(path)
  if (found.size === 0) return undefined
  const more = found.size > MOST_NAMED ? ` and ${found.size - MOST_NAMED} more` : ''
  return (
    `The workflow would commit or push a new file or line that looks secret: ${[...found].slice(0, MOST_NAMED).join(', ')}${more}. ` +
    'The command was not run. Take the secret out, or add a new file to .gitignore. If it does belong in git, a person has to commit and push it once.'
  )
}

/** A diff also shows the lines that a change removes or stands among, and a secret there must not reach a model either. */
async function withDiffRedacted(call: Call): Promise<Call> {
  const { request } = call
  if (request.kind !== 'agent' || !/^diff --git /m.test(request.prompt)) return call
  const { redact } = await import('@crystra/host-kit/redaction/index')
  return { ...call, request: { ...request, prompt: redact(request.prompt) } }
}

/** Fails a command before it stages anything. `starting` is the workflow, if its run is only about to begin. */
export function guardCommits(execute: Executor, machine: Machine, starting?: WorkflowFile): Executor {
  let foreseen: Promise<string | undefined> | undefined
  return async (call, context) => {
    const early = await (foreseen ??= objectionTo(commandsToForesee(starting), machine))
    // It is said once, so that the workflow's `finally` steps can still run.
    foreseen = Promise.resolve(undefined)
    if (early) return { kind: 'failed', message: early, hadNoEffect: true, fatal: true, standsAlone: true }
    const objection = await objectionTo(commandsIn(call.request), machine)
    return objection
      ? { kind: 'failed', message: objection, hadNoEffect: true }
      : execute(await withDiffRedacted(call), context)
  }
}
