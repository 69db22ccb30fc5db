import { Tabs } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { useText } from './texts.ts'

const TABS = {
  brief: 'Brief',
  plan: 'Plan',
  graph: 'Graph',
  waves: 'Waves',
  gates: 'Gates',
  delivery: 'Delivery',
} as const

export type TaskTab = keyof typeof TABS

export function TaskTabs({
  current,
  onChange,
  waiting,
  views,
}: {
  current: TaskTab
  onChange(tab: TaskTab): void
  waiting?: number
  views: Record<TaskTab, ReactNode>
}): ReactNode {
  const t = useText()
  const tabs = (Object.keys(TABS) as TaskTab[]).map((id) => ({
    id,
    title: t(TABS[id]),
    count: id === 'gates' ? waiting : 0,
  }))
  return (
    <Tabs label={t('Task')} tabs={tabs} current={current} onChange={onChange}>
      {views[current]}
    </Tabs>
  )
}
