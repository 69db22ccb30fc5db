import { Button, defineTexts, Notice, useHostText } from '@crystra/ui-core'
import type { ReactNode } from 'react'

const [useText] = defineTexts({
  'Run them unconfined': '不加隔离地运行',
  'This system cannot confine a trial ({cause}), so its commands were not run. They would run in a copy of the workspace, but could reach your other files and the network.':
    '这个系统无法隔离试跑（{cause}），所以没有运行任何命令。命令会在工作区的副本里运行，但可能触及你的其他文件和网络。',
})

/** Offers to run a trial on a system that cannot confine it. */
export function UnconfinedNotice({
  cause,
  isBusy,
  onRun,
}: {
  cause: string
  isBusy: boolean
  onRun(): void
}): ReactNode {
  const t = useText()
  const say = useHostText()
  return (
    <Notice
      tone="warning"
      action={
        <Button variant="outline" size="sm" disabled={isBusy} onClick={onRun}>
          {t('Run them unconfined')}
        </Button>
      }
    >
      {t(
        'This system cannot confine a trial ({cause}), so its commands were not run. They would run in a copy of the workspace, but could reach your other files and the network.',
        { cause: say(cause) },
      )}
    </Notice>
  )
}
