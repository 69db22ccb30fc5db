import { NumberedCode, Prose, Row, Section } from '@crystra/ui-core'
import type { Problem } from '@crystra/workflow/language/problem'
import type { ReactNode } from 'react'
import { Revoke } from './adoption.tsx'
import type { Answer } from './channel.ts'
import { useEditorText } from './editor-texts.ts'
import { Faults } from './file-editor.tsx'

interface InvalidWorkflowProps {
  workspace: string
  name: string
  invalid: NonNullable<Answer<'workflow/page'>['invalid']>
  onGo(problem: Problem): void
}

/** A workflow that does not load: its faults, and its source with their lines marked. */
export function InvalidWorkflow({ workspace, name, invalid, onGo }: InvalidWorkflowProps): ReactNode {
  const t = useEditorText()
  const { problems, source, hasAdoption } = invalid
  return (
    <>
      <Prose>{t('It cannot run until these faults are mended.')}</Prose>
      <Faults problems={problems} paths={source ? [source.path] : []} onGo={onGo} />
      {hasAdoption && (
        <Row>
          <Prose>
            {t('An earlier version is adopted. It would run without asking again if the files changed back.')}
          </Prose>
          <Revoke workspace={workspace} name={name} />
        </Row>
      )}
      {source && (
        <Section title={source.path}>
          <NumberedCode
            label={source.path}
            text={source.text}
            marked={problems.filter(({ file }) => file === source.path).map(({ line }) => line)}
          />
        </Section>
      )}
    </>
  )
}
