import { Empty, Loaded, Narrow, type Query } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { Answer } from './channel.ts'
import { Question } from './question.tsx'
import type { Go } from './route.ts'
import { useText } from './texts.ts'

export function Inbox({ query, go }: { query: Query<Answer<'inbox'>>; go: Go }): ReactNode {
  const t = useText()
  return (
    <Loaded query={query}>
      {(questions) =>
        questions.length === 0 ? (
          <Empty title={t('Nothing waits for you')}>
            {t('Gates, approvals and steps in doubt appear here, from every workspace.')}
          </Empty>
        ) : (
          <Narrow>
            {questions.map((each) => (
              <Question key={each.run + each.slot} question={each} onOpen={() => go({ view: 'runs', id: each.run })} />
            ))}
          </Narrow>
        )
      }
    </Loaded>
  )
}
