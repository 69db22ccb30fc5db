// A real task in the shapes of an exploration file, so that one page shows both.
import type { Question } from '@crystra/workflow/engine/protocol'
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { planOf, type Step } from '@crystra/workflow/language/plan'
import { isWithin } from '@crystra/workflow/language/step-path'
import { showSealed } from '../../runs/guards/secrets.ts'
import { reportOf, type RunReport, type RunStatus, type StepStatus } from '../../runs/reports/report.ts'
import { showValue } from '../../runs/reports/show-value.ts'
import { mostTelling } from '../../runs/reports/timeline.ts'
import type { Journal } from '../../store/index.ts'
import type { TaskRevision } from '../../store/tasks.ts'
import { available, type Surfaces, type Tone, unavailable } from '../exploration/shapes.ts'
import type { TaskRun } from './tasks.ts'

type Value<Name extends keyof Surfaces> = Extract<Surfaces[Name], { state: 'available' }>['value']

export const planIdentityOf = ({ name, goalRevision, planRevision }: TaskRevision): string =>
  `${name}, goal ${goalRevision}, plan ${planRevision}`

function statusOf(report: RunReport | undefined, step: string): StepStatus {
  const own = report?.steps.filter(({ id }) => isWithin(id, step)) ?? []
  // A Wave that timed out has failed, but the write that it stopped matters more.
  if (own.some(({ status }) => status === 'in-doubt')) return 'in-doubt'
  return own.find(({ id }) => id === step)?.status ?? mostTelling(own.map(({ status }) => status))
}

const costOf = ({ modelCalls, tokens }: RunReport): { label: string; value: string }[] => [
  { label: 'Model calls', value: String(modelCalls) },
  { label: 'Tokens in / out', value: `${tokens.input} / ${tokens.output}` },
]

function briefOf({ goal }: TaskRevision, previous: TaskRevision | undefined): Value<'grilling'> {
  const linesOf = (of: TaskRevision['goal']): string[] =>
    [of.goal, of.brief ?? [], of.questions ?? [], of.acceptance ?? [], of.nonGoals ?? []].flat()
  const [before, now] = [linesOf(previous?.goal ?? goal), linesOf(goal)]
  const changes = [
    ...before.filter((line) => !now.includes(line)).map((text) => ({ kind: 'removed' as const, text })),
    ...now.filter((line) => !before.includes(line)).map((text) => ({ kind: 'added' as const, text })),
  ]
  return {
    heading: goal.goal,
    summary: goal.brief ?? '',
    briefSummary: '',
    topics: [],
    fields: (goal.questions ?? []).map((title, at) => ({
      id: `q${at}`,
      title,
      status: 'open',
      body: '',
      tone: 'warning',
    })),
    changes: changes.map((change, at) => ({ id: `c${at}`, ...change })),
  }
}

function waveOf(
  task: TaskRevision,
  bundle: Bundle,
  { id, file }: Step,
  report: RunReport,
): Value<'execution'>['waves'][number] {
  const workflow = workflowIn(bundle, file.workflow)
  const inside = report.steps.filter((step) => step.id !== id && isWithin(step.id, id))
  return {
    id,
    title: workflow.description ?? workflow.name,
    status: statusOf(report, id),
    identity: {
      planRun: planIdentityOf(task),
      wave: id,
      workflow: workflow.name,
      workflowRun: report.id,
      traceRoot: id,
    },
    progress:
      inside.length > 0
        ? `${inside.filter(({ status }) => status === 'succeeded' || status === 'skipped').length} / ${inside.length}`
        : '',
    output: report.steps.find((step) => step.id === id)?.error ?? '',
    boundary: '',
  }
}

/** Each gate that was asked, in a Wave too, and then the plan's own that were not. */
function gatesOf(steps: Step[], asked: Question[], report: RunReport | undefined): Value<'gate'>['gates'] {
  const unasked = steps.filter(({ id, file }) => file.gate && !asked.some(({ step }) => isWithin(step, id)))
  const reports = new Map(report?.steps.map((step) => [step.id, step]))
  return [
    ...asked,
    ...unasked.map(({ id, file }) => ({ step: id, prompt: file.gate?.prompt ?? '', evidence: undefined })),
  ].map(({ step, prompt, evidence }) => {
    const { answer, status = 'pending' } = reports.get(step) ?? {}
    const unused = {
      trigger: '',
      impact: '',
      interpretation: '',
      interpretationStatus: '',
      previewTitle: '',
      previewStatus: '',
      preserved: '',
      deltas: [],
      steps: [],
    }
    return {
      ...unused,
      id: step,
      question: showSealed(prompt),
      location: step,
      status: answer ? (answer.approved ? 'approved' : 'rejected') : status,
      decisions: answer ? [[answer.by, answer.at, answer.comment].filter(Boolean).join(' · ')] : [],
      evidence:
        evidence === undefined
          ? []
          : [
              {
                id: 'evidence',
                title: 'Evidence',
                detail: showValue(showSealed(evidence)),
                action: '',
                tone: 'neutral' as const,
              },
            ],
    }
  })
}

const describePruned = ({ id, status, startedAt }: TaskRun): string =>
  `This revision was run on ${startedAt.slice(0, 10)} as ${id}, whose status was "${status}". Its steps and results have been pruned.`

/** What a run came to. A pruned run has only its status. */
interface RunOutcome {
  status: RunStatus
  description: string
  report?: RunReport
}

function outcomeOf(report: RunReport): RunOutcome {
  const warnings = report.steps.flatMap(({ id, wasCutShort }) =>
    wasCutShort ? `Step "${id}" was cut short and may have taken effect.` : [],
  )
  return {
    status: report.status,
    description: [report.reply ?? report.error ?? [], warnings].flat().join('\n'),
    report,
  }
}

const TONES: Partial<Record<RunStatus, Tone>> = { succeeded: 'success', failed: 'danger', 'in-doubt': 'warning' }

function deliveryOf({ goal }: TaskRevision, { status, description, report }: RunOutcome): Value<'delivery'> {
  return {
    readiness: { title: status, description, coverage: '', tone: TONES[status] ?? 'neutral' },
    recalculation: '',
    artifacts: Object.entries(report?.outputs ?? {}).map(([id, value]) => ({
      id,
      name: id,
      detail: showValue(value),
      status: '',
    })),
    // A run that succeeded proves none of them.
    acceptance: (goal.acceptance ?? []).map((label, at) => ({ id: `a${at}`, label, status: 'unchecked' })),
    risk: '',
    economics: report ? costOf(report) : [],
  }
}

export function surfacesOf(
  journal: Journal,
  task: TaskRevision,
  previous: TaskRevision | undefined,
  latestRun: TaskRun | undefined,
): Surfaces {
  const grilling = available(briefOf(task, previous))
  const noPlan = unavailable('This revision has no plan.')
  if (task.digest === null) return { grilling, plan: noPlan, execution: noPlan, gate: noPlan, delivery: noPlan }
  const { bundle } = journal.manifest(task.digest)
  const plan = planOf(workflowIn(bundle))
  const steps = [...plan.steps, ...plan.finally]
  const run = latestRun?.record
  const report = run && reportOf(journal, run)
  const entries = run ? [...journal.outline(run)].flatMap((batch) => batch.entries) : []
  const asked = new Map(
    entries.flatMap((entry) => (entry.type === 'question' && entry.kind === 'gate' ? [[entry.step, entry]] : [])),
  )
  const pruned = latestRun && !run ? latestRun : undefined
  const noRun = unavailable(pruned ? describePruned(pruned) : 'This revision has not been run.')
  const outcome = report ? outcomeOf(report) : pruned && { status: pruned.status, description: describePruned(pruned) }
  const { goal, acceptance = [], nonGoals = [] } = task.goal
  return {
    grilling,
    plan: available({
      identity: planIdentityOf(task),
      status: task.confirmedAt ? 'confirmed' : 'draft',
      question: '',
      goal,
      completion: acceptance.join('\n'),
      nonGoals: nonGoals.join('\n'),
      readiness: [],
      attention: task.goal.questions ?? [],
      changes: [],
    }),
    execution: report
      ? available({
          title: report.id,
          summary: report.error ?? '',
          metrics: costOf(report),
          frontier: '',
          waves: steps.filter(({ kind }) => kind === 'workflow').map((step) => waveOf(task, bundle, step, report)),
        })
      : noRun,
    gate: pruned ? noRun : available({ gates: gatesOf(steps, [...asked.values()], report) }),
    delivery: outcome ? available(deliveryOf(task, outcome)) : noRun,
  }
}
