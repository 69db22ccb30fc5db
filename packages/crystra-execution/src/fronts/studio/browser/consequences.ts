// What each choice that can end a run for good, or repeat a write, says before it is carried out.
import type { Translate } from '@crystra/ui-core'
import type { Consequences } from './ask-first.tsx'
import { type Answer, channel } from './channel.ts'
import type { RunText } from './run-texts.ts'

type Say = Translate<RunText>
type Work = Consequences['work']

const repeatLine = (t: Say, steps: string[]): string | false =>
  steps.length > 0 &&
  t('{steps} runs again. The first try may have taken effect, so the write could happen twice.', {
    steps: [...new Set(steps)].join(', '),
  })

const endingLines = (t: Say, { hasCleanUp, isAtomic }: Pick<Answer<'run'>, 'hasCleanUp' | 'isAtomic'>) => [
  hasCleanUp && t('Its "finally" steps still run.'),
  t(isAtomic ? 'The files that it changed are put back.' : 'What its steps have done so far stays done.'),
]

/** With no write to repeat, the work is done at once. */
export async function ofRepeating(t: Say, writes: string[], work: Work): Promise<Consequences | undefined> {
  if (writes.length > 0) return { lines: [repeatLine(t, writes)], yes: 'Yes, run it again', work }
  await work()
  return undefined
}

export async function ofSkipping(
  t: Say,
  run: string,
  step: string,
  repeats: string[],
  work: Work,
): Promise<Consequences> {
  const foreseen = await channel.call('foresee', { run, choice: 'skip', step })
  const { next, ending, error } = foreseen
  const lines = [
    t('{step} will not run again, and later steps get no result from it.', { step }),
    next.length > 0 && t('The run goes on with {steps}.', { steps: next.join(', ') }),
    repeatLine(
      t,
      repeats.filter((other) => other !== step),
    ),
    ending === 'succeeded' && t('The run then ends as succeeded, and {step} can no longer be retried.', { step }),
    ending === 'failed' && t('The run then fails again, and can still be resumed.'),
    ...(ending === 'over'
      ? [t('The run then ends for good, and cannot be resumed.'), ...endingLines(t, foreseen)]
      : []),
  ]
  return { lines, error, yes: 'Yes, skip it', work }
}

/** A rejection that leads to rework, or that a resume can take back, is given at once. */
export async function ofRejecting(t: Say, run: string, step: string, work: Work): Promise<Consequences | undefined> {
  const foreseen = await channel.call('foresee', { run, choice: 'reject', step })
  if (foreseen.ending === 'over') {
    const lines = [t('The run then ends for good, and cannot be resumed.'), ...endingLines(t, foreseen)]
    return { lines, yes: 'Yes, reject it', work }
  }
  await work()
  return undefined
}

export const ofCancelling = (t: Say, run: Answer<'run'>): Consequences => ({
  lines: [
    t('The run ends for good, and cannot be resumed.'),
    run.status === 'running' && t('The steps that are under way are stopped.'),
    ...endingLines(t, run),
  ],
  yes: 'Yes, end it for good',
  work: () => channel.call('cancel', { run: run.id }),
})

const besideLine = (t: Say, runs: string[]): string =>
  t('This task has not finished: {runs}. That stays as it is beside the new run.', { runs: runs.join(', ') })

export const ofRunningBeside = (t: Say, runs: string[], work: Work): Consequences => ({
  lines: [besideLine(t, runs), t('A new run starts from the first Wave, and does its work again.')],
  yes: 'Yes, start a new run',
  work,
})

export async function ofRunningAgain(t: Say, run: Answer<'run'>, onBegun: (id: string) => void): Promise<Consequences> {
  const { digest, dropped, beside } = await channel.call('rerunPlan', { run: run.id })
  const lines = [
    t('A new run starts from the first step with the same inputs, so it repeats what this run wrote.'),
    digest !== run.digest && t('The workflow has changed since this run. The new run uses it as it is now.'),
    dropped.length > 0 &&
      t('It no longer has these inputs, so they are left out: {names}', { names: dropped.join(', ') }),
    !run.profile && t('This run began with --no-host. The new one runs under DSH, with its sandbox and rules.'),
    run.status === 'in-doubt' && t('A write of this run is in doubt, and may have taken effect.'),
    run.status !== 'failed' && run.resumable && t('This run is not over, and stays as it is beside the new one.'),
    beside.length > 0 && besideLine(t, beside),
  ]
  const work = async (): Promise<void> => onBegun(await channel.call('rerun', { run: run.id, digest }))
  return { lines, yes: 'Yes, start a new run', work }
}
