import { defineTexts } from '@crystra/ui-core'

export const [useGraphText] = defineTexts({
  'For each of {code}': '对 {code} 中的每一项',
  'For each of {code}, {count} at a time': '对 {code} 中的每一项，每次 {count} 项',
  'Only if {code}': '仅当 {code}',
  'Requires {code}': '要求 {code}',
  'Otherwise it fails: {message}': '否则失败：{message}',
  'Expects {code}': '期望 {code}',
  'A rejection does not fail it': '被拒绝不算失败',
  'Its failure does not stop the run': '它失败时运行仍会继续',
  'Up to {count} tries': '最多尝试 {count} 次',
  'Up to {count} tries, {delay} apart': '最多尝试 {count} 次，间隔 {delay}',
  'Stopped after {time}': '超过 {time} 即停止',
  'Repeats until {code}, at most {count} rounds': '重复直到 {code}，最多 {count} 轮',
  'Repeats until {code}, at most {count} rounds, {delay} apart': '重复直到 {code}，最多 {count} 轮，间隔 {delay}',
  'Runs after success, failure or cancellation': '无论成功、失败还是取消，都会执行',
  Finally: '收尾',
  Loop: '循环',
  'Ends the workflow': '结束工作流',
  'Fails the workflow': '使工作流失败',
  '{file}, line {from}': '{file}，第 {from} 行',
  '{file}, lines {from}–{to}': '{file}，第 {from}–{to} 行',
})
