import { shorten } from '@crystra/host-kit/text'
import { plannedStep } from '@crystra/workflow/language/planned-step'
import { isWithin } from '@crystra/workflow/language/step-path'
import { frozenManifest } from '../../runs/history.ts'
import { followRun } from '../../runs/logs/follow.ts'
import { stepLogs, unknownStep } from '../../runs/logs/step-logs.ts'
import { summaryLine } from './format.ts'
import type { Front } from './front.ts'
import { ProgressPrinter, type Screen } from './progress-printer.ts'
import { bodyOf, dataOf, describeAll, headingOf } from './step-log.ts'
import type { Verb } from './verb.ts'

/** A chat shows a command's answer in one piece, which has to stay small enough for its page. */
const CHAT_CHARACTERS = 200_000

export const logs: Verb = {
  usage: 'logs <run>',
  summary: "Show what a run's commands printed, and the values of its steps",
  flags: {
    '--step <step>': 'only this step, with its items and the steps inside it',
    '-f, --follow': 'go on until the run stops',
  },
  examples: ['logs run_7f3k2m9xq1 --step test', 'logs run_7f3k2m9xq1 --follow'],
  async run(front, id, { step, follow, json }) {
    const { crystra, screen, signal } = front
    const wants = (each: string): boolean => step === undefined || isWithin(each, step)
    const run = crystra.run(id)
    const { steps: known } = crystra.report(run)
    const planned = step === undefined ? undefined : plannedStep(frozenManifest(crystra, run.digest).bundle, step)
    const mayYetBegin = planned !== undefined && run.status === 'running'
    if (step !== undefined && !mayYetBegin && !known.some((each) => wants(each.id))) throw unknownStep(run, step, known)

    if (follow && screen && !json && run.status === 'running') {
      const { foreach, until, steps, workflow } = planned?.file ?? {}
      const isBare = planned !== undefined && [foreach, until, steps, workflow].every((key) => key === undefined)
      await stream(front, screen, id, wants, isBare)
      return { data: null, text: '', remark: summaryLine(crystra.report(crystra.run(id))) }
    }
    if (follow) await followRun(crystra, run, { wants: () => false, onProgress: () => {}, signal })

    const report = crystra.report(crystra.run(id))
    const found = stepLogs(crystra, crystra.run(id), wants)
    const data = { id, workflow: report.workflow, status: report.status, steps: found.map(dataOf) }
    if (json) return { data, text: '' }
    const [only, another] = found
    const { text, remark } =
      step !== undefined && only && !another
        ? { text: bodyOf(only, true), remark: headingOf(only) }
        : { text: describeAll(found, step !== undefined), remark: summaryLine(report) }
    if (screen || text.length <= CHAT_CHARACTERS) return { data, text, remark }
    return {
      data,
      text: shorten(text, CHAT_CHARACTERS),
      remark: `${remark}\nAll of it, in a terminal: crystra logs ${id}`,
    }
  },
}

/** One step's output goes to stdout as it is, and the lines about that step go apart from it. */
async function stream(
  front: Front,
  screen: Screen,
  id: string,
  wants: (step: string) => boolean,
  isBare: boolean,
): Promise<void> {
  const { crystra } = front
  const run = crystra.run(id)
  const bundleOf = () => frozenManifest(crystra, run.digest).bundle
  const printer = new ProgressPrinter(screen, bundleOf, isBare ? { tellApart: front.tell } : {})
  await followRun(crystra, run, { wants, onProgress: printer.show })
  printer.endLine()
}
