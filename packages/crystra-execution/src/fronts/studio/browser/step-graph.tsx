import {
  Graph,
  type GraphNode,
  type GraphPanel,
  IconBranchOutline16,
  IconChecklistOutline14,
  IconCodeOutline16,
  IconEditOutline16,
  IconRefreshOutline16,
  IconSparkle16,
  IconStopFill16,
  IconUserOutline16,
  NumberedLines,
} from '@crystra/ui-core'
import type { Diagram, DiagramNode } from '@crystra/workflow/language/diagram'
import type { Note } from '@crystra/workflow/language/step-notes'
import { type ReactNode, useState } from 'react'
import { isUnnamedGuard, type ShownStepStatus } from '../../../runs/reports/shown-status.ts'
import { graphText, useGraphText } from './graph-texts.ts'
import { STATUSES } from './status.tsx'
import { useText } from './texts.ts'

const LOOKS: Record<DiagramNode['kind'], [GraphNode['shape'], ReactNode]> = {
  run: ['box', <IconCodeOutline16 />],
  tool: ['box', <IconCodeOutline16 />],
  file: ['box', <IconCodeOutline16 />],
  change: ['box', <IconEditOutline16 />],
  set: ['box', <IconCodeOutline16 />],
  stop: ['box', <IconStopFill16 />],
  fail: ['box', <IconStopFill16 />],
  require: ['box', <IconChecklistOutline14 />],
  workflow: ['dashed', <IconBranchOutline16 />],
  steps: ['dashed', <IconBranchOutline16 />],
  finally: ['dashed', <IconChecklistOutline14 />],
  agent: ['round', <IconSparkle16 />],
  gate: ['cut', <IconUserOutline16 />],
}

/** The kinds whose detail is a sentence. That of the others is code. */
const IN_WORDS = new Set<DiagramNode['kind']>(['agent', 'gate', 'stop', 'fail'])

export function useCaptions(): Record<DiagramNode['kind'], string> {
  const [t, own] = [useText(), useGraphText()]
  return {
    run: t('Command'),
    tool: t('Tool'),
    file: t('File'),
    change: t('File change'),
    set: t('Value'),
    stop: own('Finishes the workflow'),
    fail: own('Stops the workflow'),
    require: t('Requirement'),
    workflow: t('Workflow'),
    steps: t('Group'),
    finally: '',
    agent: t('Agent'),
    gate: t('Gate'),
  }
}

function NoteText({ text, values: { code, ...values } }: Note): ReactNode {
  const sentence = useGraphText()(text, values)
  if (code === undefined) return sentence
  const [before, after] = sentence.split('{code}')
  return (
    <>
      {before}
      <code>{code}</code>
      {after}
    </>
  )
}

/** The panel that shows a step as its author wrote it, with `more` under it. */
export function sourcePanel(
  { nodes, sources }: Diagram,
  id: string,
  more?: StepGraphProps['more'],
): GraphPanel | undefined {
  const node = nodes.find((each) => each.id === id)
  if (!node?.source || !Object.hasOwn(sources, node.source.workflow)) return undefined
  const { workflow, from, to } = node.source
  const place = { file: `${workflow}.yaml`, from: String(from), to: String(to) }
  return {
    title: graphText(from === to ? '{file}, line {from}' : '{file}, lines {from}–{to}', place),
    body: (
      <>
        <NumberedLines label="YAML" lines={sources[workflow]?.slice(from - 1, to) ?? []} first={from} />
        {more?.(node)}
      </>
    ),
  }
}

interface StepGraphProps {
  diagram: Diagram
  statuses?: Map<string, ShownStepStatus>
  current?: string
  onOpen?(id: string): void
  /** What stands under a step's source. */
  more?(node: DiagramNode): ReactNode
}

/** A workflow's steps. A click on one shows its source. */
export function StepGraph({ diagram, statuses, current, onOpen, more }: StepGraphProps): ReactNode {
  const [t, own, captions] = [useText(), useGraphText(), useCaptions()]
  const nodes = diagram.nodes.map(({ id, parent, name, kind, detail, notes, isFinal }): GraphNode => {
    const [shape, icon] = LOOKS[kind]
    const isLoop = kind === 'steps' && notes.some(({ about }) => about === 'until' || about === 'foreach')
    const status = statuses?.get(id) ?? 'pending'
    // A `fail` step that was skipped is a check that passed.
    const [text, tone] = STATUSES[kind === 'fail' && status === 'skipped' ? 'succeeded' : status]
    const unnamed = isUnnamedGuard(id) ? t('Check') : id.slice(id.lastIndexOf('.') + 1)
    return {
      id,
      parent,
      title: kind === 'finally' ? own('Finally') : (name ?? unnamed),
      caption: isLoop ? own('Loop') : captions[kind],
      detail: detail && (IN_WORDS.has(kind) ? detail : <code>{detail}</code>),
      notes: notes.map((note) => ({
        role: note.about === 'foreach' ? 'each' : note.about,
        text: <NoteText {...note} />,
      })),
      shape,
      icon: isLoop ? <IconRefreshOutline16 /> : icon,
      status: statuses && kind !== 'finally' ? { text: t(text), tone } : undefined,
      isFinal,
    }
  })
  const isStep = (id: string): boolean => diagram.nodes.some((node) => node.id === id && node.kind !== 'finally')
  return (
    <Graph
      label={t('Graph')}
      nodes={nodes}
      links={diagram.links}
      isFlow
      current={current}
      onOpen={(id) => isStep(id) && onOpen?.(id)}
      panelOf={(id) => sourcePanel(diagram, id, more)}
    />
  )
}

/** The graph behind a line that opens it, for a page whose main subject is a text to adopt. */
export function FoldedGraph({ diagram }: { diagram: Diagram }): ReactNode {
  const t = useGraphText()
  const [isOpen, setIsOpen] = useState(false)
  return (
    <details className="cx-folded-graph" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{t('Show its steps as a graph')}</summary>
      {isOpen && <StepGraph diagram={diagram} />}
    </details>
  )
}
