import { type Column, defineTexts, Facts, formatNumber, Muted, Section } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Savings } from '../../../runs/savings.ts'

const RULE =
  'What the agent spent on the recorded turns, for each run in its place, less what the runs and the drafting cost.'

const [useText] = defineTexts({
  Saved: '节省',
  'Calls saved': '节省的调用',
  'Tokens saved': '节省的 token',
  [RULE]: '每次代替智能体的运行，按已记录回合的平均花费计，再减去各次运行和起草的实际花费。',
})

const FIGURES = [
  ['Calls saved', 'modelCallsSaved'],
  ['Tokens saved', 'tokensSaved'],
] as const

const show = (saved: number | null): string | null => (saved === null ? null : formatNumber(saved))

export function useSavingsColumns(): Column<Savings>[] {
  const t = useText()
  return FIGURES.map(([title, key]) => ({
    title: t(title),
    width: '120px',
    isNumber: true,
    cell: (row) => show(row[key]),
  }))
}

export function Saved({ savings }: { savings: Savings }): ReactNode {
  const t = useText()
  return (
    <Section title={t('Saved')}>
      <Facts large items={FIGURES.map(([title, key]) => [t(title), show(savings[key])])} />
      <Muted>{t(RULE)}</Muted>
    </Section>
  )
}
