import { draftTaskForAgent, listTasks, requireTask } from '../../authoring/tasks/tasks.ts'
import type { Catalog } from '../../runs/catalog/catalog.ts'
import type { Crystra } from '../../runs/crystra.ts'

export interface TaskToolRequest {
  yaml?: string
  name?: string
  revision?: number
}

/** Answers the model's `crystra_task` call: it drafts the given YAML, reads the named task, or else lists them all. */
export function answerTaskTool(
  crystra: Crystra,
  catalog: Catalog,
  session: string,
  { yaml, name, revision }: TaskToolRequest,
): string {
  if (yaml) {
    const task = draftTaskForAgent(crystra, catalog, yaml, session, revision)
    return `${task.name} is at revision ${task.revision}. Only the user can confirm and run it, in Studio or with: crystra task confirm ${task.name} --revision ${task.revision}`
  }
  if (name) return requireTask(crystra, catalog.workspace, name, revision).text
  const names = listTasks(crystra, catalog.workspace).map((task) => task.name)
  return names.join('\n') || 'There are no tasks.'
}
