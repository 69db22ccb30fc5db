import { expect, test } from 'vitest'
import { recognizer } from './recognize.ts'

const translate = recognizer({
  'Step "{step}" failed: {...why}': '步骤“{step}”失败：{...why}',
  'The command exited with code {code}.{output}': '命令以退出码 {code} 结束。{output}',
  'It took too long.': '超时了。',
  'Try again (or stop).': '请重试（或停止）。',
  '{file} is not there.': '{file} 不存在。',
  Approve: '批准',
})

test.each([
  ['Step "a" failed: Step "b" failed: It took too long.', '步骤“a”失败：步骤“b”失败：超时了。'],
  ['It took too long. Try again (or stop).', '超时了。请重试（或停止）。'],
  ['It took too long.\n\nApprove\nmine', '超时了。\n\n批准\nmine'],
  ['Step "$& {step}" failed: my own words', '步骤“$& {step}”失败：my own words'],
  ['The command exited with code 2.\nIt took too long.', '命令以退出码 2 结束。\nIt took too long.'],
  ['a b.txt is not there.', 'a b.txt 不存在。'],
])('translates %j', (english, chinese) => expect(translate(english)).toBe(chinese))

test.each(['', 'Approve the release?', 'Mine. It took too long.', 'Mine\nx is not there.'])('leaves %j alone', (text) =>
  expect(translate(text)).toBe(text),
)
