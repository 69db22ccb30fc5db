import {
  Graph,
  type GraphNode,
  IconBranchOutline16,
  IconCodeOutline16,
  IconSparkle16,
  IconUserOutline16,
} from '@crystra/ui-core'
import type { ReactNode } from 'react'
import { isUnnamedGuard } from '../../../runs/reports/shown-status.ts'
import type { ShownStepStatus } from '../../../runs/reports/shown-status.ts'
import type { StepKind } from '@crystra/workflow/language/names'
import type { Diagram } from '@crystra/workflow/language/diagram'
import { STATUSES } from './status.tsx'
import { type Text, useText } from './texts.ts'

const KINDS: Record<StepKind, [Text, GraphNode['shape'], ReactNode]> = {
  run: ['Command', 'box', <IconCodeOutline16 />],
  tool: ['Tool', 'box', <IconCodeOutline16 />],
  file: ['File', 'box', <IconCodeOutline16 />],
  change: ['File change', 'box', <IconCodeOutline16 />],
  set: ['Value', 'box', <IconCodeOutline16 />],
  stop: ['Stop', 'box', <IconCodeOutline16 />],
  fail: ['Requirement', 'box', <IconCodeOutline16 />],
  require: ['Requirement', 'box', <IconCodeOutline16 />],
  workflow: ['Workflow', 'dashed', <IconBranchOutline16 />],
  steps: ['Group', 'dashed', <IconBranchOutline16 />],
  agent: ['Agent', 'round', <IconSparkle16 />],
  gate: ['Gate', 'cut', <IconUserOutline16 />],
}

interface StepGraphProps {
  diagram: Diagram
  statuses?: Map<string, ShownStepStatus>
  current?: string
  onOpen?(id: string): void
}

export function StepGraph({ diagram, statuses, current, onOpen }: StepGraphProps): ReactNode {
  const t = useText()
  const nodes = diagram.nodes.map(({ id, name, kind, detail }): GraphNode => {
    const [caption, shape, icon] = KINDS[kind]
    const status = statuses?.get(id) ?? 'pending'
    // A `fail` step that was skipped is a check that passed.
    const [text, tone] = STATUSES[kind === 'fail' && status === 'skipped' ? 'succeeded' : status]
    return {
      id,
      title: name ?? (isUnnamedGuard(id) ? t('Check') : id.slice(id.lastIndexOf('.') + 1)),
      caption: t(caption),
      detail,
      shape,
      icon,
      status: statuses && { text: t(text), tone },
    }
  })
  return <Graph label={t('Graph')} nodes={nodes} links={diagram.links} current={current} onOpen={onOpen} />
}
