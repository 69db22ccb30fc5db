import type { WorkflowFile } from './schema.ts'

export interface Route {
  provider: string
  model: string
}

/** A workflow with all that it depends on. Plain data, so that a run can freeze it. */
export interface Bundle {
  main: string
  /** The main workflow and those that it calls, by name. */
  workflows: Record<string, WorkflowFile>
  /** Text by path. */
  resources: Record<string, string>
  roles: Record<string, Route>
}

export function workflowIn({ workflows, main }: Bundle, name = main): WorkflowFile {
  const file = Object.hasOwn(workflows, name) ? workflows[name] : undefined
  if (!file) throw new Error(`The workflow "${name}" is not in the bundle of "${main}".`)
  return file
}

export function bundleOf(file: WorkflowFile): Bundle {
  return { main: file.name, workflows: { [file.name]: file }, resources: {}, roles: {} }
}

export function secretNames({ workflows }: Bundle): string[] {
  return [...new Set(Object.values(workflows).flatMap(({ secrets = [] }) => secrets))]
}

/** The hosts that adopting the bundle opens to its run, those of the workflows that it calls included. */
export function hostsOf({ workflows }: Bundle): string[] {
  return [...new Set(Object.values(workflows).flatMap(({ network = [] }) => network))]
}

/** A run takes the locks of the workflows that it calls at its start, so that two runs cannot deadlock. */
export function lockNames({ workflows }: Bundle): string[] {
  return [...new Set(Object.values(workflows).flatMap(({ lock }) => lock ?? []))]
}
