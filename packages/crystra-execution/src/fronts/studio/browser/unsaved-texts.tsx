// Unsaved text is kept in the browser. These parts show it where no editor does, so that it is not forgotten or lost.
import { Button, Card, Code, Mono, Muted, Notice, Row, Spacer, useQuery, useUnsaved } from '@crystra/ui-core'
import { type ReactNode, useState } from 'react'
import type { Subject } from '../../../authoring/drafts/editing.ts'
import { channel } from './channel.ts'
import { useEditorText } from './editor-texts.ts'
import { useText } from './texts.ts'

interface Edit {
  content: string
}

export const keyOfEdit = (of: Subject, path: string): string => `crystra.edit.${JSON.stringify([of, path])}`

/** Gives each unsaved text by its file's path. This tab's own come last, so that they win. */
function unsavedOf(of: Subject): Map<string, string> {
  const start = keyOfEdit(of, '').slice(0, -'""]'.length)
  return new Map(
    [localStorage, sessionStorage].flatMap((storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(start))
        .map((key) => [
          JSON.parse(key.slice(start.length, -1)) as string,
          (JSON.parse(storage.getItem(key) ?? '{}') as Edit).content,
        ]),
    ),
  )
}

interface UnsavedProps {
  of: Subject
  onOpen(path?: string): void
}

export const UnsavedNotice = (props: UnsavedProps): ReactNode =>
  unsavedOf(props.of).size > 0 && <StillUnsaved {...props} />

/** The file or its draft may have got that very text since the editor was left. */
function StillUnsaved({ of, onOpen }: UnsavedProps): ReactNode {
  const t = useEditorText()
  const { value, error } = useQuery(channel, 'drafts', { of })
  if (!value && !error) return null
  const paths = [...unsavedOf(of)]
    .filter(([path, text]) => !value?.files.some((file) => file.path === path && file.content === text))
    .map(([path]) => path)
  if (paths.length === 0) return null
  const button = (
    <Button size="sm" variant="outline" onClick={() => onOpen(paths[0])}>
      {t('Go on editing')}
    </Button>
  )
  return <Notice action={button}>{t('Your changes to {paths} are not saved yet.', { paths: paths.join(', ') })}</Notice>
}

function StrandedText({ of, path }: { of: Subject; path: string }): ReactNode {
  const t = useText()
  const own = useEditorText()
  const [edit, setEdit] = useUnsaved<Edit>(keyOfEdit(of, path))
  const [isSure, setIsSure] = useState(false)
  if (!edit) return null
  return (
    <Card label={path}>
      <Row>
        <Mono>{path}</Mono>
        <Muted>{own('This file cannot be edited now. Your unsaved text is kept until it can.')}</Muted>
        <Spacer />
        {isSure && (
          <Button size="sm" variant="outline" onClick={() => setEdit(undefined)}>
            {t('Yes, discard it for good')}
          </Button>
        )}
        <Button size="sm" variant="outline" onClick={() => setIsSure(!isSure)}>
          {t(isSure ? 'Keep it' : 'Discard it')}
        </Button>
      </Row>
      <Code label={path} text={edit.content} whole />
    </Card>
  )
}

/** The unsaved texts of files other than the `editable` ones, such as a file that was deleted meanwhile. */
export const StrandedTexts = ({ of, editable }: { of: Subject; editable: string[] }): ReactNode =>
  [...unsavedOf(of).keys()]
    .filter((path) => !editable.includes(path))
    .map((path) => <StrandedText key={path} of={of} path={path} />)
