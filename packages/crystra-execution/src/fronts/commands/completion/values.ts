// The values that a workspace has for each placeholder of a verb or a flag. Nothing here runs a step.
import { READY_NAMES } from '@crystra/crystallizer/ready/catalog'
import { showTime } from '@crystra/host-kit/clock'
import type { JsonObject } from '@crystra/host-kit/json'
import { workflowIn } from '@crystra/workflow/language/bundle'
import type { InputSchemas } from '@crystra/workflow/language/inputs'
import { listTasks, requirePlan, requireTask } from '../../../authoring/tasks/tasks.ts'
import { isWorkflowName } from '../../../runs/catalog/catalog.ts'
import { frozenManifest, listRuns } from '../../../runs/history.ts'
import type { RunStatus } from '../../../runs/reports/report.ts'
import { currentManifest } from '../../../runs/rerun.ts'
import type { Front } from '../front.ts'
import { pathOfTarget } from '../target.ts'

export interface Candidate {
  value: string
  about?: string
}

/** What has been typed so far. */
export interface Call {
  front: Front
  verb: string
  positional: string[]
  /** The start of the value. */
  typed: string
}

const RECENT_RUNS = 200
const STOPPED: RunStatus[] = ['waiting', 'interrupted', 'in-doubt', 'failed']

/** The runs that a verb can do something with. Other verbs take any. */
const STATUSES_OF_VERB: Record<string, RunStatus[] | undefined> = {
  approve: ['waiting', 'running'],
  reject: ['waiting', 'running'],
  resume: STOPPED,
  cancel: [...STOPPED, 'running'],
}

const plain = (values: readonly string[]): Candidate[] => values.map((value) => ({ value }))
const isAnswer = (verb: string): boolean => verb === 'approve' || verb === 'reject'

function runs({ front: { crystra, catalog }, verb }: Call): Candidate[] {
  return listRuns(crystra, catalog.workspace, RECENT_RUNS)
    .filter(({ status }) => STATUSES_OF_VERB[verb]?.includes(status) ?? true)
    .map(({ id, workflow, status, start }) => ({
      value: id,
      about: `${workflow}, ${status}, ${showTime(start.startedAt)}`,
    }))
}

function steps({ front: { crystra }, verb, positional: [id = ''] }: Call): Candidate[] {
  return crystra
    .report(crystra.run(id))
    .steps.filter(({ status }) => (isAnswer(verb) ? status === 'waiting' : status !== 'pending'))
    .map((step) => ({ value: step.id, about: step.name ?? step.status }))
}

function inputSchemas({ front, verb, positional: [target = ''] }: Call): InputSchemas {
  const { crystra, catalog } = front
  if (verb === 'run') return catalog.read(pathOfTarget(front, target)).file.inputs ?? {}
  if (isAnswer(verb)) {
    const waits = crystra.report(crystra.run(target)).waitingFor ?? []
    return Object.fromEntries(waits.flatMap((wait) => (wait.kind === 'lock' ? [] : Object.entries(wait.inputs ?? {}))))
  }
  const run = verb === 'rerun' ? crystra.run(target) : undefined
  if (run && !run.start.task) return workflowIn(currentManifest(crystra, run).bundle).inputs ?? {}
  const digest = run?.digest ?? requirePlan(requireTask(crystra, catalog.workspace, target))
  return workflowIn(frozenManifest(crystra, digest).bundle).inputs ?? {}
}

function choicesOf(schema: JsonObject = {}): string[] {
  const choices = Array.isArray(schema.enum) ? schema.enum : schema.type === 'boolean' ? [true, false] : []
  return choices.map((choice) => (typeof choice === 'string' ? choice : JSON.stringify(choice)))
}

function namedInputs(call: Call): Candidate[] {
  return Object.entries(inputSchemas(call)).flatMap(([name, schema]) =>
    call.typed.startsWith(`${name}=`)
      ? plain(choicesOf(schema).map((choice) => `${name}=${choice}`))
      : { value: `${name}=`, about: typeof schema.description === 'string' ? schema.description : undefined },
  )
}

export function valuesFor(placeholder: string, call: Call): Candidate[] {
  const { front, verb, positional } = call
  const workflows = (): Candidate[] => plain(front.catalog.names().filter(isWorkflowName))
  if (placeholder.includes('|')) return plain(placeholder.split('|'))
  if (placeholder === 'workflow') return workflows()
  if (placeholder === 'ready-made') return plain(READY_NAMES)
  if (placeholder === 'name' && verb === 'adopt') return [...workflows(), ...plain(READY_NAMES)]
  if (placeholder === 'task' || (placeholder === 'name' && verb.startsWith('task ')))
    return plain(listTasks(front.crystra, front.catalog.workspace).map(({ name }) => name))
  if (placeholder === 'run') return runs(call)
  if (placeholder === 'step') return steps(call)
  if (placeholder === 'key=value') return namedInputs(call)
  if (placeholder === 'inputs') return plain(choicesOf(Object.values(inputSchemas(call))[positional.length - 1]))
  return []
}
