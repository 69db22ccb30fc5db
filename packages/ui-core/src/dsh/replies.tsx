// A turn that a plugin scripts ends with the plugin's own words, which DSH draws as it would a model's reply or a failed
// request. This lets DSH's own components draw a translated copy. The log and the model keep the English.
import { SCRIPTED_MARK } from '@crystra/host-kit/scripted-mark'
import { type ComponentType, type ReactNode, useMemo } from 'react'
import { type ResultTexts, resultRecognizer } from '../recognize-result.ts'
import { locale, ownText } from '../texts.ts'
import type { BrowserContext } from './context.ts'

const SLOT = 'conversation.chat.node'
/** DSH would run the lines of a failure together, and with them the commands that it suggests. */
const KEEPS_LINES = { display: 'contents', whiteSpace: 'pre-wrap' } as const

interface NodeData {
  /** Of a failure. */
  code?: string
  message?: string
  /** Of a reply. */
  blocks?: { kind: string; text?: string }[]
}

interface Props {
  node: { data: NodeData }
}

const isOurFailure = ({ code }: NodeData): boolean => code?.startsWith('CRYSTRA_') === true

const isOurReply = ({ blocks: [first] = [] }: NodeData): boolean =>
  first?.kind === 'reasoning' && first.text?.startsWith(SCRIPTED_MARK) === true

/** `isOutcome` tells a reply in our words from one that a workflow's author wrote. */
export function translateReplies(ctx: BrowserContext, texts: ResultTexts, isOutcome: (text: string) => boolean): void {
  const recognize = resultRecognizer(texts)
  const toChinese = (text: string): string =>
    recognize(text)
      .map((pieces) => pieces.map((piece) => piece.text).join(''))
      .join('\n')

  function translated({ node }: Props): Props['node'] {
    const { data } = node
    if (locale.get() !== 'zh') return node
    if (isOurFailure(data)) return { ...node, data: { ...data, message: toChinese(data.message ?? '') } }
    if (!isOurReply(data)) return node
    const blocks = data.blocks?.map((block, index) => {
      if (index === 0) return { ...block, text: ownText("Crystra is handling this turn in the agent's place.") }
      return block.kind === 'text' && block.text && isOutcome(block.text)
        ? { ...block, text: toChinese(block.text) }
        : block
    })
    return { ...node, data: { ...data, blocks } }
  }

  /** It stands in only for DSH's own component, and only where no other plugin has done so. */
  function lend(key: string): (() => void)[] {
    const [entry, other] = ctx.slots.entries?.(SLOT).filter(({ options }) => options.key === key) ?? []
    if (other || entry?.locale !== 'conversation' || entry.options.priority) return []
    const Host = entry.component as ComponentType<Props>
    function Translated(props: Props): ReactNode {
      const node = useMemo(() => translated(props), [props.node])
      const drawn = <Host {...props} node={node} />
      return isOurFailure(node.data) ? <div style={KEEPS_LINES}>{drawn}</div> : drawn
    }
    return [ctx.slots.register({ name: SLOT, key, priority: -1, locale: entry.locale }, Translated)]
  }

  ctx.slots.inject(SLOT, () => {
    let lent: (() => void)[] = []
    let isWanted = true
    function follow(): void {
      for (const takeBack of lent) takeBack()
      const keys = locale.get() === 'zh' ? ['turn-error', 'assistant-step'] : ['turn-error']
      lent = isWanted ? keys.flatMap(lend) : []
    }
    // DSH fills the slot just after it declares it.
    queueMicrotask(follow)
    const stop = locale.subscribe(follow)
    return () => {
      isWanted = false
      stop()
      follow()
    }
  })
}
