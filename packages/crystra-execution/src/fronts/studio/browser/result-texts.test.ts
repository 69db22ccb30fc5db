import type { Json, JsonObject } from '@crystra/host-kit/json'
import { DOUBT_PROMPT } from '@crystra/workflow/engine/protocol'
import { checkValue } from '@crystra/workflow/language/json-schema'
import { expect, test } from 'vitest'
import { resultRecognizer } from '../../../../../ui-core/src/recognize-result.ts'
import { recognizer } from '../../../../../ui-core/src/recognize.ts'
import { HOST_TEXTS } from './host-texts/index.ts'
import { isOutcome, RESULT_TEXTS } from './result-texts.ts'

const recognize = resultRecognizer(RESULT_TEXTS)
const inChinese = (text: string): string[] => recognize(text).map((pieces) => pieces.map((each) => each.text).join(''))

test.each([
  [`Step "post" is in doubt: ${DOUBT_PROMPT}`, /^步骤“post”的结果未知：这次写入.*可能已经生效，请先检查再重试。$/],
  ['         or: /crystra reject run_1', /^ {9}或：\/crystra reject run_1$/],
  ['ship in-doubt · 1 model call, 1,200 tokens · run_1', /^ship 结果未知 · 1 次模型调用，1,200 个 token · run_1$/],
  ['✓ failed  3ms  approved by ada at 2027-01-03 09:30:00', /^✓ failed {2}3ms {2}ada 于 2027-01-03 09:30:00 批准$/],
  ['a.yaml:3:5: "rnu" is not a known key. Did you mean "run"?', /^a.yaml:3:5: “rnu”不是已知的键。.*“run”/],
  ['Read 3 turns from 1 session.', /^已从 1 个会话中读取 3 轮。$/],
  ['Left out: steered (2), no tool call (1).', /^未计入：中途被引导（2）、没有工具调用（1）。$/],
  ['Unlike the turn, the workflow ran make.', /^与该轮不同，工作流运行了 make。$/],
])('translates %j', (english, chinese) => expect(inChinese(english)[0]).toMatch(chinese))

test.each(['failed', 'Approve', '  3 runs', '  changed files', 'reply: It was stopped.'])('leaves %j alone', (line) =>
  expect(inChinese(line)).toEqual([line]),
)

test("an author's message that begins like a phrase of ours stays as it is", () =>
  expect(recognizer(HOST_TEXTS)('Step "a" failed: ran out of disk')).toBe('步骤“a”失败：ran out of disk'))

test("a command's output stays as it is, and the advice after it does not", () =>
  expect(inChinese('Step "a" failed: The command exited with code 3.\nNo runs yet.\nAll the output: x')).toEqual([
    '步骤“a”失败：命令以退出码 3 结束。',
    'No runs yet.',
    '全部输出：x',
  ]))

test("a table's own cells are translated at the width that they had, and a name is not", () =>
  expect(recognize('WORKFLOW  STATE        INPUTS\nfailed    not adopted  waiting')[1]).toEqual([
    { text: 'failed    ' },
    { text: '未采纳 ', width: 13 },
    { text: 'waiting' },
  ]))

test.each([
  ['greet succeeded.', true],
  ['No stock.\nTo go on from there: /crystra resume run_1', true],
  ['The build succeeded.', false],
  ['Timed out after 1s.', false],
])('whether %j is an outcome: %s', (text, expected) => expect(isOutcome(text)).toBe(expected))

test.each<[JsonObject, Json, string]>([
  [{ minimum: 1.5 }, 0, '值 0 不能小于 1.5。'],
  [{ exclusiveMaximum: 3 }, 3, '值 3 必须小于 3。'],
  [{ multipleOf: 2 }, 3, '值 3 必须是 2 的倍数。'],
  [{ minLength: 2 }, 'a', '值 "a" 不能少于 2 个字符。'],
  [{ maxItems: 1 }, [1, 2], '值 [1,2] 不能多于 1 项。'],
])('translates what the validator says of %j', (schema, value, chinese) =>
  expect(checkValue(schema, value).map(({ message }) => recognizer(HOST_TEXTS)(message))).toEqual([chinese]),
)
