import { Button, defineTexts, Notice } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { useAskFirst } from './ask-first.tsx'
import { type Answer, channel } from './channel.ts'
import { ofRepeating } from './consequences.ts'
import { useRunText } from './run-texts.ts'

const [useText] = defineTexts({
  'That rests on what {steps} gave earlier.': '这一结果依据的是 {steps} 先前给出的值。',
  'Read again and go on': '重新读取并继续',
})

/** Offers to retry the earlier steps whose results a failed step used. */
export function ReadAgain({ run: { id, readAgain, repeatsOnResume, updatedAt } }: { run: Answer<'run'> }): ReactNode {
  const t = useText()
  const own = useRunText()
  const action = useAskFirst(updatedAt)
  if (readAgain.length === 0) return null
  const retry = () => channel.call('resume', { run: id, retry: readAgain, skip: [], seenAt: updatedAt })
  const button = (
    <Button
      size="sm"
      variant="outline"
      disabled={action.isBusy}
      onClick={() => action.ask(() => ofRepeating(own, repeatsOnResume, retry))}
    >
      {t('Read again and go on')}
    </Button>
  )
  return (
    <>
      <Notice action={button}>{t('That rests on what {steps} gave earlier.', { steps: readAgain.join(', ') })}</Notice>
      {action.panel}
    </>
  )
}
