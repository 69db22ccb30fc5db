import { Checkbox, Code, defineTexts, Mono, Section, useQuery } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { isMark, piecesOf, type Words } from '../../../learning/arguments/phrase.ts'
import { WORDINGS } from '../../../learning/arguments/wordings.ts'
import { channel } from './channel.ts'
import { useText } from './texts.ts'

const [useWording] = defineTexts({ ...WORDINGS, 'Show the expressions': '显示表达式' })

function Sentence({ words }: { words: Words }): ReactNode {
  const pieces = piecesOf(words, useWording())
  return (
    <dd>
      {pieces.map(({ text, isLiteral }, at) => (isLiteral && !isMark(text) ? <Mono key={at}>{text}</Mono> : text))}
    </dd>
  )
}

/** Says in words where each argument of a candidate comes from. Its expressions are one click away. */
export function Arguments({ workspace, name }: { workspace: string; name: string }): ReactNode {
  const [t, own] = [useText(), useWording()]
  const [showsExpressions, setShowsExpressions] = useState(false)
  // The card around this shows the error of a file that cannot be read.
  const { value: all = [] } = useQuery(channel, 'arguments', { workspace, name })
  if (all.length === 0) return null
  return (
    <Section title={t('Where each argument comes from')}>
      <dl className="cx-terms">
        {all.map(({ label, sentences, expression }, row) => (
          <div key={row}>
            <dt>{label}</dt>
            {sentences.map((words, at) => (
              <Sentence key={at} words={words} />
            ))}
            {showsExpressions && (
              <dd>
                <Code label={label} text={expression} />
              </dd>
            )}
          </div>
        ))}
      </dl>
      <Checkbox label={own('Show the expressions')} value={showsExpressions} onChange={setShowsExpressions} />
    </Section>
  )
}
