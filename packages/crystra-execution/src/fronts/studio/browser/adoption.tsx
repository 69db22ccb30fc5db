import { Button, Notice, Prose, Row, Section, useAction } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import { type Answer, channel } from './channel.ts'
import { NewVersion } from './new-version.tsx'
import { Changes, Hosts, Sources } from './sources.tsx'
import { useText } from './texts.ts'

interface AdoptionProps {
  workspace: string
  name: string
  workflow: Answer<'workflow'>
  /** Called once the person has adopted it, or has declined its new version. */
  onAnswer?(isAdopted: boolean): unknown
}

/** A workflow's file to adopt or revoke, under its new version if it has one. */
export function Adoption({ isBrief, ...props }: AdoptionProps & { isBrief?: boolean }): ReactNode {
  const t = useText()
  const { newVersion } = props.workflow
  if (!newVersion) return <FileAdoption {...props} />
  return (
    <>
      <NewVersion {...props} version={newVersion} />
      {!isBrief && (
        <Section title={t('The file as it is')}>
          <FileAdoption {...props} />
        </Section>
      )}
    </>
  )
}

/** It holds the text that it opened with, so that a file which changes under the reader's eyes is not adopted. */
function FileAdoption({ workspace, name, workflow, onAnswer }: AdoptionProps): ReactNode {
  const t = useText()
  const action = useAction()
  const [seen, setSeen] = useState(workflow)
  const isAdopted = workflow.state === 'adopted'
  const { parts, adoptedParts, digest, rivals, untried } = isAdopted ? workflow : seen
  return (
    <>
      <Prose>
        {t(
          isAdopted
            ? 'Chat messages and the model run this version without asking.'
            : 'Once it is adopted, chat messages and the model run it without asking.',
        )}
      </Prose>
      {rivals.length > 0 && (
        <Notice tone="warning">
          {t('Also adopted with the same phrase: {names}. A message that both claim goes to the model.', {
            names: rivals.join(', '),
          })}
        </Notice>
      )}
      {untried.length > 0 && <Notice tone="warning">{untried.join('\n')}</Notice>}
      <Hosts parts={parts} />
      {adoptedParts ? <Changes before={adoptedParts} after={parts} /> : <Sources parts={parts} />}
      {action.failure}
      {digest === workflow.digest ? (
        <Row>
          <Button
            variant={isAdopted ? 'outline' : 'primary'}
            disabled={action.isBusy}
            onClick={() =>
              action.run(() =>
                isAdopted
                  ? channel.call('revoke', { workspace, name })
                  : channel.call('adopt', { workspace, name, digest }).then(() => onAnswer?.(true)),
              )
            }
          >
            {t(isAdopted ? 'Revoke' : 'Adopt this version')}
          </Button>
        </Row>
      ) : (
        <Notice
          tone="warning"
          action={
            <Button variant="outline" size="sm" onClick={() => setSeen(workflow)}>
              {t('Show the new version')}
            </Button>
          }
        >
          {t('It has changed since you opened this.')}
        </Notice>
      )}
    </>
  )
}
