import { List, Loaded, Notice, Offline, Pane, Tabs, useHostText, useQuery } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { Audit } from './audit.tsx'
import { type Answer, channel } from './channel.ts'
import { Metrics } from './metrics.tsx'
import { Rules } from './rules.tsx'
import { useText } from './texts.ts'

function Problems({ config: { problems }, deniesAll, lost }: Answer<'rules'>): ReactNode {
  const t = useText()
  const say = useHostText()
  return (
    <>
      {problems.length > 0 && (
        <Notice tone={deniesAll ? 'danger' : 'warning'}>
          {t(
            deniesAll
              ? 'Every tool call is denied until you mend these in settings.yaml:'
              : 'These settings were refused, and have their defaults. Mend them in settings.yaml:',
          )}
          <List items={problems.map(({ path, message }) => `${path} ${say(message)}`)} />
        </Notice>
      )}
      {lost && <Notice tone="danger">{t('Audit rows that were not stored: {rows}. {reason}', lost)}</Notice>}
    </>
  )
}

export function SettingsPage(): ReactNode {
  const t = useText()
  const [tab, setTab] = useState<'rules' | 'metrics' | 'audit'>('rules')
  const query = useQuery(channel, 'rules', {})
  const isOff = query.value?.config.audit.mode === 'off'
  return (
    <Pane>
      {/* A table scrolls by itself, so it needs the height of the host's frame. */}
      <div className="cx-stack" style={{ height: tab === 'rules' ? undefined : 'min(720px, 100vh - 128px)' }}>
        <Offline channel={channel} />
        {query.value && <Problems {...query.value} />}
        <Tabs
          label={t('Runtime kit')}
          tabs={[
            { id: 'rules', title: t('Rules') },
            { id: 'metrics', title: t('Metrics') },
            { id: 'audit', title: t('Audit') },
          ]}
          current={tab}
          onChange={setTab}
        >
          {isOff && tab !== 'rules' && (
            <Notice tone="warning">
              {t('Nothing new is recorded. Set audit.mode to append-only in settings.yaml.')}
            </Notice>
          )}
          <Loaded query={query}>
            {(rules) =>
              tab === 'rules' ? (
                <Rules {...rules} />
              ) : tab === 'metrics' ? (
                <Metrics />
              ) : (
                <Audit isExportable={rules.config.audit.exportable} />
              )
            }
          </Loaded>
        </Tabs>
      </div>
    </Pane>
  )
}
