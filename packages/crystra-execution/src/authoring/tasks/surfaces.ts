// A real task in the shapes of an exploration file, so that one page shows both.
import { type Bundle, workflowIn } from '@crystra/workflow/language/bundle'
import { planOf, type Step } from '@crystra/workflow/language/plan'
import { isWithin } from '@crystra/workflow/language/step-path'
import type { Crystra } from '../../runs/crystra.ts'
import { showSealed } from '../../runs/guards/secrets.ts'
import { reportOf, type RunReport, type RunStatus } from '../../runs/reports/report.ts'
import { showValue } from '../../runs/reports/show-value.ts'
import { journalOf } from '../../store/open.ts'
import type { TaskRevision } from '../../store/tasks.ts'
import { available, type Surfaces, type Tone, unavailable } from '../exploration/shapes.ts'
import { describeAnswer, type Given, givenTo } from './given.ts'
import type { TaskRun } from './task-runs.ts'
import { describeWait, statusOfStep, waitsOfWave } from './waits.ts'

type Value<Name extends keyof Surfaces> = Extract<Surfaces[Name], { state: 'available' }>['value']

export const planIdentityOf = ({ name, goalRevision, planRevision }: TaskRevision): string =>
  `${name}, goal ${goalRevision}, plan ${planRevision}`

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
  step: Step,
  report: RunReport,
): Value<'execution'>['waves'][number] {
  const { id, file } = step
  const workflow = workflowIn(bundle, file.workflow)
  const inside = report.steps.filter((each) => each.id !== id && isWithin(each.id, id))
  return {
    id,
    title: workflow.description ?? workflow.name,
    status: statusOfStep(report, id),
    waitsFor: waitsOfWave(planOf(workflowIn(bundle)), step, report),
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
    output: report.steps.find((each) => each.id === id)?.error ?? '',
    boundary: '',
  }
}

const isAsking = (report: RunReport | undefined, step: string): boolean =>
  report?.waitingFor?.some((wait) => wait.kind === 'gate' && wait.step === step) ?? false

/** Each gate that was asked, in a Wave too, and then the plan's own that were not. */
function gatesOf(steps: Step[], given: Given | undefined, report: RunReport | undefined): Value<'gate'>['gates'] {
  const asked = given?.asked ?? []
  const unasked = steps.filter(({ id, file }) => file.gate && !asked.some(({ step }) => isWithin(step, id)))
  const reports = new Map(report?.steps.map((step) => [step.id, step]))
  return [
    ...asked,
    ...unasked.map(({ id, file }) => ({ step: id, prompt: file.gate?.prompt ?? '', evidence: undefined })),
  ].map(({ step, prompt, evidence }) => {
    const { answer, status = 'pending' } = reports.get(step) ?? {}
    const answers = given?.answers.filter((each) => each.step === step) ?? []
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
      // A gate that asks again has an answer already, to its earlier round.
      status: answer && !isAsking(report, step) ? (answer.approved ? 'approved' : 'rejected') : status,
      decisions: answers.map(describeAnswer),
      answers,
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
    description: [report.reply ?? report.error ?? [], report.waitingFor?.map(describeWait) ?? [], warnings]
      .flat()
      .join('\n'),
    report,
  }
}

const TONES: Partial<Record<RunStatus, Tone>> = { succeeded: 'success', failed: 'danger', 'in-doubt': 'warning' }

function deliveryOf(
  { goal }: TaskRevision,
  { status, description, report }: RunOutcome,
  given: Given | undefined,
): Value<'delivery'> {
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
    inputs: given?.inputs ?? [],
    answers: given?.answers ?? [],
  }
}

export function surfacesOf(
  crystra: Crystra,
  task: TaskRevision,
  previous: TaskRevision | undefined,
  shownRun: TaskRun | undefined,
): Surfaces {
  const grilling = available(briefOf(task, previous))
  const noPlan = unavailable('This revision has no plan.')
  if (task.digest === null) return { grilling, plan: noPlan, execution: noPlan, gate: noPlan, delivery: noPlan }
  const journal = journalOf(crystra)
  const { bundle } = journal.manifest(task.digest)
  const plan = planOf(workflowIn(bundle))
  const steps = [...plan.steps, ...plan.finally]
  const run = shownRun?.record
  const report = run && reportOf(journal, run)
  const given = run && givenTo(crystra, run)
  const pruned = shownRun && !run ? shownRun : undefined
  const noRun = unavailable(pruned ? describePruned(pruned) : 'This revision has not been run.')
  const outcome = report ? outcomeOf(report) : pruned && { status: pruned.status, description: describePruned(pruned) }
  const { goal, acceptance = [], nonGoals = [] } = task.goal
  const surfaces = {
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
    gate: pruned ? noRun : available({ inputs: given?.inputs ?? [], gates: gatesOf(steps, given, report) }),
    delivery: outcome ? available(deliveryOf(task, outcome, given)) : noRun,
  }
  // A secret that a person gave may turn up with no name, in a gate's evidence, an output or the reply.
  return given ? given.mask(surfaces) : surfaces
}
