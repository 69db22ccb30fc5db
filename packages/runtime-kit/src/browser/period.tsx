import { Select } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { useText } from './texts.ts'

type Days = '1' | '7' | '30' | 'all'

/** A period starts at a local midnight, so that the host can keep what it has counted for it. */
export function usePeriod(first: Days): [since: number | undefined, control: ReactNode] {
  const t = useText()
  const [days, setDays] = useState(first)
  const now = new Date()
  return [
    days === 'all'
      ? undefined
      : new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1 - Number(days)).getTime(),
    <Select
      key="period"
      label={t('Period')}
      value={days}
      onChange={setDays}
      options={[
        ['1', t('Today')],
        ['7', t('Last 7 days')],
        ['30', t('Last 30 days')],
        ['all', t('All time')],
      ]}
    />,
  ]
}
