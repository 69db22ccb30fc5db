import { Button, Notice, Prose, Row, Section, useAction } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { useAsOpened } from './as-opened.tsx'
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

export function Revoke({ workspace, name }: { workspace: string; name: string }): ReactNode {
  const t = useText()
  const action = useAction()
  const revoke = () => channel.call('revoke', { workspace, name })
  return (
    <>
      <Button variant="outline" disabled={action.isBusy} onClick={() => action.run(revoke)}>
        {t('Revoke')}
      </Button>
      {action.failure}
    </>
  )
}

function FileAdoption({ workspace, name, workflow, onAnswer }: AdoptionProps): ReactNode {
  const t = useText()
  const isAdopted = workflow.state === 'adopted'
  const [{ parts, adoptedParts, digest, rivals, untried }, changed] = useAsOpened(workflow, !isAdopted)
  const action = useAction([digest, workflow.state])
  const adopt = () => channel.call('adopt', { workspace, name, digest }).then(() => onAnswer?.(true))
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
      {changed}
      <Row>
        {!isAdopted && !changed && (
          <Button variant="primary" disabled={action.isBusy} onClick={() => action.run(adopt)}>
            {t('Adopt this version')}
          </Button>
        )}
        {workflow.state !== 'not adopted' && <Revoke workspace={workspace} name={name} />}
      </Row>
    </>
  )
}
