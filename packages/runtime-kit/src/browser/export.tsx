import { showDay } from '@crystra/host-kit/clock'
import { Button, Muted, Row, Spacer, type Takes, useAction } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Api } from '../page/index.ts'
import { EXPORTED_ROWS } from '../page/limits.ts'
import { channel } from './channel.ts'
import { useText } from './texts.ts'

const FORMATS = [
  ['csv', 'CSV'],
  ['jsonl', 'JSON Lines'],
] as const
const DOWNLOAD_MS = 60_000

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
}

export function Export({ filter, isExportable }: { filter: Takes<Api, 'audit'>; isExportable: boolean }): ReactNode {
  const t = useText()
  const { run, isBusy, failure } = useAction()
  async function save(format: 'csv' | 'jsonl'): Promise<void> {
    const text = await channel.call('export', { ...filter, format })
    if (text === null)
      throw new Error(
        t('More than {limit} rows match. Narrow the filters, or use /runtime_kit_audit_logs --export FILE.', {
          limit: EXPORTED_ROWS,
        }),
      )
    download(`audit-${showDay(Date.now())}.${format}`, text)
  }
  if (!isExportable) return <Muted>{t('Export is off: audit.exportable is false in settings.yaml.')}</Muted>
  return (
    <>
      {failure}
      <Row>
        <Muted>{t('Export up to {limit} matching rows', { limit: EXPORTED_ROWS })}</Muted>
        <Spacer />
        {FORMATS.map(([format, title]) => (
          <Button key={format} variant="outline" size="sm" disabled={isBusy} onClick={() => run(() => save(format))}>
            {title}
          </Button>
        ))}
      </Row>
    </>
  )
}
