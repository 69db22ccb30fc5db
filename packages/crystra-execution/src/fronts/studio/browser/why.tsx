import { defineTexts, Muted, Notice, useHostText } from '@crystra/ui-core'
import type { ReactNode } from 'react'
import type { RunReport } from '../../../runs/reports/report.ts'
import type { Why, WhyPhrase } from '../../../runs/reports/why.ts'

const PHRASES: Record<WhyPhrase, string> = {
  'The workflow could not work out a value from what it found.': '工作流无法根据它找到的内容得出所需的值。',
  'The model was asked, and its answer was not one that the workflow accepts.':
    '已询问模型，但它的回答不是工作流能接受的。',
  '{call} gave another result than the workflow expects.': '{call} 的结果与工作流预期的不同。',
  '{call} exited with code {code}.': '{call} 以退出码 {code} 结束。',
  '{file} does not have the text that the workflow changes.': '{file} 中没有工作流要修改的那段文本。',
  '{file} has the text that the workflow changes more than once.': '工作流要修改的那段文本在 {file} 中出现了不止一次。',
  '{file} is not there.': '{file} 不存在。',
  '{call} did not succeed.': '{call} 没有成功。',
}

const [useText] = defineTexts({ ...PHRASES, 'The agent took over from here.': '之后由智能体接手。' })

export function WhyText({ why: { text, parts } }: { why: Why }): ReactNode {
  const t = useText()
  const say = useHostText()
  if (!parts) return say(text)
  // After an exit code comes the command's own output.
  const detail = 'code' in parts.values ? parts.detail : say(parts.detail)
  return `${t(parts.phrase, parts.values)}\n${detail}`.trimEnd()
}

/** Says why a run did not succeed. A hand-back is no fault, whatever led to it, since the chore still gets done. */
export function WhyNotice({ run: { status, why } }: { run: Pick<RunReport, 'status' | 'why'> }): ReactNode {
  const t = useText()
  if (!why) return null
  const isHandedBack = status === 'handed-back'
  return (
    <Notice tone={why.isMiss ? 'neutral' : isHandedBack ? 'warning' : 'danger'}>
      <WhyText why={why} />
      {isHandedBack && <Muted>{`\n${t('The agent took over from here.')}`}</Muted>}
    </Notice>
  )
}
