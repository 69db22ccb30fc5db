// The editor as Studio uses it: loaded when it is opened, with a schema, and with its faults listed below it.
import {
  Badge,
  Editor,
  type EditorSchema,
  type Fault,
  HostText,
  locale,
  type MountEditor,
  Notice,
  type Query,
  Row,
  type Spot,
  useHostText,
  useObserved,
  useQuery,
} from '@crystra/ui-core'
import type { Problem } from '@crystra/workflow/language/problem'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { channel } from './channel.ts'
import { useEditorText } from './editor-texts.ts'
import { MergeConflicts } from './kept-text.tsx'

const TYPING_MS = 250

/** A browser remembers that an address failed to load, so each new try has an address of its own. */
let failedLoads = 0

async function loadEditor(): Promise<{ mountEditor: MountEditor }> {
  try {
    return await import(`/plugins/@crystra/execution/editor.js?try=${failedLoads}`)
  } catch (error) {
    failedLoads++
    throw error
  }
}

/** Gives the text as it was at the last pause in typing. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_MS)
    return () => clearTimeout(timer)
  }, [typed])
  return settled
}

interface FaultsProps {
  problems: Problem[]
  /** The files that an editor here can open. A click on a fault in one of them goes there. */
  paths: string[]
  onGo(problem: Problem): void
}

export function Faults({ problems, paths, onGo }: FaultsProps): ReactNode {
  const t = useEditorText()
  return (
    <Notice tone="danger">
      {problems.map((problem, index) => {
        const { file, line, column, message } = problem
        const place = `${file}:${line}:${column}`
        const title = t('Go to line {line}, column {column}', { line, column })
        return (
          <span key={index} className="cx-fault">
            {paths.includes(file) ? (
              <button type="button" title={title} onClick={() => onGo({ ...problem })}>
                {place}
              </button>
            ) : (
              place
            )}
            : <HostText>{message}</HostText>
          </span>
        )
      })}
    </Notice>
  )
}

export interface FileEditorProps {
  label: string
  /** The name by which the faults know this file. */
  path: string
  value: string
  onChange(value: string): void
  isReadOnly: boolean
  /** Without it, the file is plain text. */
  kind?: 'workflow' | 'task'
  check?: Query<Problem[]>
  /** What to say when the check finds nothing. */
  whenValid: string
  spot: Spot | undefined
  paths: string[]
  onGo(problem: Problem): void
}

export function FileEditor({ path, kind, check, whenValid, paths, onGo, ...props }: FileEditorProps): ReactNode {
  const wanted = { of: kind ?? 'workflow', language: useObserved(locale) }
  const schema = useQuery(channel, 'schema', wanted).value as EditorSchema | undefined
  // Nothing is checked while DSH is down, and the last verdict may be about another text.
  const isOffline = useObserved(channel.isOffline)
  const { value: problems, error }: Partial<Query<Problem[]>> = isOffline ? {} : { ...check }
  const say = useHostText()
  const faults: Fault[] | undefined = useMemo(
    () => problems?.filter(({ file }) => file === path).map((each) => ({ ...each, message: say(each.message) })),
    [problems, path, say, wanted.language],
  )
  return (
    <>
      <Editor {...props} load={loadEditor} isYaml={!!kind} schema={kind && schema} faults={faults} />
      <MergeConflicts text={props.value} />
      {error !== undefined ? (
        <Notice tone="danger">
          <HostText>{error}</HostText>
        </Notice>
      ) : problems?.length ? (
        <Faults problems={problems} paths={paths} onGo={onGo} />
      ) : (
        problems && (
          <Row>
            <Badge tone="success">{whenValid}</Badge>
          </Row>
        )
      )}
    </>
  )
}
