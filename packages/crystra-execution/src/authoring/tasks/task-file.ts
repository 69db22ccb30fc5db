import { isObject, type Json } from '@crystra/host-kit/json'
import { documentChecker } from '@crystra/workflow/language/json-schema'
import { checkDocument, type ParsedWorkflow } from '@crystra/workflow/language/parse'
import { type Finding, InvalidFileError } from '@crystra/workflow/language/problem'
import { NAME_PATTERN } from '@crystra/workflow/language/names'
import type { WorkflowFile } from '@crystra/workflow/language/schema'
import { readYaml } from '@crystra/workflow/language/yaml-source'
import * as Type from 'typebox'
import { stringify } from 'yaml'
import type { Goal } from '../../store/tasks.ts'
import type { Manifest } from '../../store/manifests.ts'

const texts = (description: string) => Type.Optional(Type.Array(Type.String({ minLength: 1 }), { description }))

/** The keys that a task has beside a workflow's. */
export const GOAL = Type.Object({
  name: Type.String({ pattern: NAME_PATTERN, maxLength: 90, description: 'What the task is called.' }),
  goal: Type.String({ minLength: 1, description: 'What should be true at the end.' }),
  brief: Type.Optional(Type.String({ description: 'The background, and how to go about it.' })),
  questions: texts('What is still open.'),
  acceptance: texts('What a person checks at the end.'),
  nonGoals: texts('What the task leaves out.'),
})

export interface TaskFile {
  goal: Goal
  /** Nothing while the task has only a goal. `text` is the plan alone, while `locate` points into the task's file. */
  plan: (ParsedWorkflow & { text: string }) | undefined
}

const checkGoal = documentChecker(GOAL)

/** The name that a task's runs have. */
export const planNameOf = (task: string): string => `task-${task}`

function checkWaves(file: WorkflowFile): Finding[] {
  const strays = (['steps', 'finally'] as const).flatMap((key) =>
    (file[key] ?? []).flatMap((step, index) =>
      step.workflow || step.gate
        ? []
        : {
            path: [key, index],
            message: 'A step of a plan is a "workflow" or a "gate". Move this one into a workflow.',
          },
    ),
  )
  return file.match
    ? [...strays, { path: ['match'], message: 'A task is run by a person, and answers no message.' }]
    : strays
}

/** A task's file is a workflow's, with the keys of a goal beside its own. */
export function parseTask(text: string, path: string): TaskFile {
  const source = readYaml(text, path)
  const { data, traps, locate } = source
  const faults = [...traps, ...checkGoal(data).map(locate)]
  if (faults.length > 0 || !isObject(data)) throw new InvalidFileError(faults)
  const parts = Object.groupBy(Object.entries(data), ([key]) => (Object.hasOwn(GOAL.properties, key) ? 'goal' : 'plan'))
  const goal = Object.fromEntries((parts.goal ?? []).toSorted(([a], [b]) => a.localeCompare(b))) as Type.Static<
    typeof GOAL
  >
  if (!parts.plan) return { goal, plan: undefined }
  const plan = checkDocument({
    ...source,
    data: { name: planNameOf(goal.name), ...Object.fromEntries<Json>(parts.plan) },
  })
  const strays = checkWaves(plan.file)
  if (strays.length > 0) throw new InvalidFileError(strays.map(locate))
  return { goal, plan: { ...plan, text: stringify(plan.file, { lineWidth: 0, aliasDuplicateObjects: false }) } }
}

/** A frozen plan whose own steps are shown in the task's file, with its comments, and not as the plan was printed. */
export const asWritten = (plan: Manifest, taskText: string): Manifest => ({
  ...plan,
  sources: { ...plan.sources, [plan.bundle.main]: taskText },
})
