// DSH draws a plugin's question or approval as the host worded it, which is in English. This lets DSH's own component
// draw a translated copy, and turns the chosen labels back, so that neither the host nor the session's log sees Chinese.
import { type ComponentType, type ReactNode, useMemo } from 'react'
import { useObserved } from '../observable.ts'
import { locale, ownText, translateHostText } from '../texts.ts'
import { type BrowserContext, fillSlot } from './context.ts'

const SLOT = 'conversation.composer'

interface Question {
  id: string
  header?: string
  question: string
  detail?: string
  options?: { label: string }[]
}

interface Result {
  value?: { answer?: { answers: { id: string; selected: string[] }[] } }
}

/** A question or an approval that waits for the person. */
interface Wait {
  kind: string
  payload: { questions?: Question[]; reason?: string }
  respond(result: Result): unknown
}

interface Owner {
  interactions?: Wait[]
}

/** Which texts are ours, and how a person should see them. */
interface Wording {
  knows(text: string): boolean
  say(text: string): string
}

const TRANSLATED: Wording = { knows: (text) => translateHostText(text) !== text, say: translateHostText }

/** A gate asks in its author's words, so it is known by its choices. The model's own questions are left alone. */
function isOurs({ payload: { questions: [first] = [], reason = '' } }: Wait, { knows }: Wording): boolean {
  if (!first) return knows(reason)
  return knows(first.question) || (first.id === 'decision' && knows(first.options?.[0]?.label ?? ''))
}

const labelFor = (label: string): string =>
  label === 'Yes' || label === 'No' ? ownText(label) : translateHostText(label)

/**
 * What a gate shows in a fence is its author's, but for the line on the earlier answer. A confirmation has a fence around our
 * own words too.
 */
const translateDetail = ({ id, detail = '' }: Question, say: Wording['say']): string =>
  id === 'confirm'
    ? detail.replace(/(?<=^`+\n|\n\n)(?:.+\n)+/g, say)
    : say(detail).replace(/(?<=^`{3,}\n)Earlier, .*/m, say)

function translated(wait: Wait, { say }: Wording): Wait {
  const { questions, reason } = wait.payload
  // Only the first is ours. Any other asks for an input, and its choices are the author's.
  const [first] = questions ?? []
  const inEnglish = (label: string): string =>
    first?.options?.find((each) => labelFor(each.label) === label)?.label ?? label
  const payload = {
    ...wait.payload,
    reason: reason && say(reason),
    questions: questions?.map((each) => ({
      ...each,
      question: say(each.question),
      detail: each.detail && translateDetail(each, say),
      ...(each === first && {
        header: each.header && say(each.header),
        options: each.options?.map((option) => ({ ...option, label: labelFor(option.label) })),
      }),
    })),
  }
  function respond(result: Result): unknown {
    const answer = result.value?.answer?.answers.find(({ id }) => id === first?.id)
    if (answer) answer.selected = answer.selected.map(inEnglish)
    return wait.respond(result)
  }
  return { ...wait, payload, respond }
}

/** On a DSH whose slots have changed, this finds no component to lend, and the question stays in English. */
export function translateQuestions(ctx: BrowserContext, wording = TRANSLATED): void {
  /** `namespace` names the texts of DSH's component, which DSH then gives to ours. */
  function lend(kind: string, namespace: string): void {
    const hostEntry = () =>
      ctx.slots.entries?.(SLOT).find((each) => each.locale === namespace && (each.options.priority ?? 0) >= 0)
    function select(owner: Owner): Wait | null {
      const wait = hostEntry()?.select?.(owner) as Wait | null | undefined
      // DSH puts a question before an approval.
      const isNext = kind === 'question' || !owner.interactions?.some((each) => each.kind === 'question')
      return wait?.kind === kind && isNext && isOurs(wait, wording) ? wait : null
    }
    function Translated(props: { matched: Wait }): ReactNode {
      const language = useObserved(locale)
      const matched = useMemo(() => translated(props.matched, wording), [props.matched, language])
      const Host = hostEntry()?.component as ComponentType<typeof props>
      return <Host key={language} {...props} matched={matched} />
    }
    fillSlot(ctx, { name: SLOT, select, priority: -1, locale: namespace }, Translated)
  }
  lend('question', 'question')
  lend('approval', 'conversation')
}
