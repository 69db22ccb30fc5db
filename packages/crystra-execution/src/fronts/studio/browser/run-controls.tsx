import { Button, Mono, Muted, Row } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { useAskFirst } from './ask-first.tsx'
import { type Answer, channel } from './channel.ts'
import { ofCancelling, ofRepeating, ofRunningAgain, ofSkipping } from './consequences.ts'
import type { Go } from './route.ts'
import { type RunText, useRunText } from './run-texts.ts'
import { useText } from './texts.ts'

const NO_RESUME: Record<NonNullable<Answer<'run'>['whyNoResume']>, RunText> = {
  'folder is gone': 'It cannot be resumed while its folder is gone. In the new place, run: crystra relocate OLD-FOLDER',
  'put back': 'It cannot be resumed: it is atomic, and its changes were put back.',
  'cleaned up': 'It cannot be resumed: its "finally" steps have had their turn.',
  'would recur': 'It cannot be resumed: with the results that it has, it would stop in the same way.',
  'handed-back': 'It cannot be resumed: the agent was given the rest of the work.',
  cancelled: 'It cannot be resumed: it was cancelled.',
}

/** What a person can do to the run as a whole, and to the steps at which it stopped. */
export function RunControls({ run, go }: { run: Answer<'run'>; go: Go }): ReactNode {
  const { id, status, resumable, unsettled, questions, lockWait, whyNoResume, repeatsOnResume, updatedAt } = run
  const [t, own] = [useText(), useRunText()]
  const { ask, isBusy, panel } = useAskFirst(updatedAt)
  const button = (title: string, find: Parameters<typeof ask>[0], isMain = false): ReactNode => (
    <Button size="sm" variant={isMain ? 'primary' : 'outline'} disabled={isBusy} onClick={() => ask(find)}>
      {title}
    </Button>
  )
  const resume = (retry: string[], skip: string[]) => () =>
    channel.call('resume', { run: id, retry, skip, seenAt: updatedAt })
  const isQueued = lockWait !== null && (lockWait.goesOnByItself || lockWait.holder !== null)
  const mayGoOn = resumable && !whyNoResume && !isQueued
  const mayResume = mayGoOn && (questions.length === 0 || status === 'interrupted')
  return (
    <>
      {whyNoResume && <Muted>{own(NO_RESUME[whyNoResume])}</Muted>}
      {(mayResume || (mayGoOn && status === 'in-doubt')) &&
        unsettled.map(({ id: step, mayHaveTakenEffect }) => (
          <Row key={step}>
            <Mono>{step}</Mono>
            {button(t('Retry'), () =>
              ofRepeating(own, [...(mayHaveTakenEffect ? [step] : []), ...repeatsOnResume], resume([step], [])),
            )}
            {button(t('Skip'), () => ofSkipping(own, id, step, repeatsOnResume, resume([], [step])))}
            {mayHaveTakenEffect && (
              <Muted>{t('Retry and Resume run this write again. The first try may have taken effect.')}</Muted>
            )}
          </Row>
        ))}
      <Row>
        {mayResume && button(t('Resume'), () => ofRepeating(own, repeatsOnResume, resume([], [])), true)}
        {status !== 'running' &&
          button(own('Run again'), () => ofRunningAgain(own, run, (next) => go({ view: 'runs', id: next })))}
        {(resumable || status === 'running') && button(own('Cancel the run'), () => ofCancelling(own, run))}
      </Row>
      {panel}
    </>
  )
}
