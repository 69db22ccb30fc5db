import type { Json, JsonObject } from '@crystra/host-kit/json'
import { expect, test } from 'vitest'
import { compileExpression, evaluateCondition, type Lookup } from './expression.ts'
import { renderText, renderValue } from './template.ts'

const variables: JsonObject = {
  n: 2,
  none: null,
  words: ['b', 'a', 'b'],
  numbers: [10, 9],
  rows: [
    { id: 'x', n: 3 },
    { id: 'y', n: 1 },
    { id: 'z', n: 3 },
  ],
  odd: { constructor: 1, inner: [{ constructor: 2 }] },
  nested: '${{ n }}',
}
const results: Record<string, JsonObject> = { steps: { a: { x: 1 }, skipped: null }, errors: { a: null, b: 'broke' } }
const lookup: Lookup = (root, id = '') => (results[root] ? results[root][id] : variables[root])

function evaluate(source: string): Json {
  const expression = compileExpression(source)
  expression.check()
  return expression.evaluate(lookup)
}

test.each<[string, Json]>([
  ['[n + 1, 1 - n, n * 2, 7 / n, 7 % n, 7 / 2, -n]', [3, -1, 4, 3.5, 1, 3, -2]],
  ['[n == 2, n in [1, 2], size(words) > n, weekday("2025-01-01") in [3, 4]]', [true, true, true, true]],
  ['[words[n], "abcd".substring(1, n), "abab".indexOf("a", n), "a,b,c".split(",", n)[0]]', ['b', 'b', 2, 'a']],
  ['[1] + ["a"]', [1, 'a']],
  ['n > 1 ? "many" : null', 'many'],
  ['[int(" 42\\n"), int(n), double("1.5"), string(n)]', [42, 2, 1.5, '2']],
  ['[has(steps.a.x), has(steps.skipped.x), steps.skipped.?x.orValue(0)]', [true, false, 0]],
  ['[has(errors.a), has(errors.b)]', [false, true]],
  ['[errors.a != null, errors.b]', [false, 'broke']],
  ['odd.inner[0].constructor + odd.constructor', 3],
  ['fromJson(\'{"id": 12345678901234567890, "n": 1}\')', { id: '12345678901234567890', n: 1 }],
  ['toJson({"a": [1, none]})', '{"a":[1,null]}'],
  ['[lines("a\\r\\n\\nb\\n"), "".lines()]', [['a', '', 'b'], []]],
  ['[tail("a\\nb\\nc\\n", n), tail("a", 0)]', ['b\nc', '']],
  ['[capture("v1.22", r"\\.(\\d+)"), capture("v1.22", r"\\d+")]', ['22', '1']],
  ['captureAll("#1 #22", r"#(\\d+)")', ['1', '22']],
  [`"${'a'.repeat(50)}!".matches("^(a+)+$")`, false],
  ['[replace("a.b.c", ".", "$&"), lower("ÉA"), "éa".upper()]', ['a$&b$&c', 'éa', 'ÉA']],
  ['[first(words), last(numbers), only([1]), sum(numbers), sum([])]', ['b', 9, 1, 19, 0]],
  ['[distinct(words), distinct([{"a": 1, "b": 2}, {"b": 2, "a": 1}]).size()]', [['b', 'a'], 1]],
  ['flatten([sort(numbers), reverse(numbers), take(words, n)])', [9, 10, 9, 10, 'b', 'a']],
  ['[numbers.join(","), words.join(), join([true, [1]], " ")]', ['10,9', 'bab', 'true [1]']],
  ['sortBy(rows, "n").map(r, r.id)', ['y', 'x', 'z']],
  ['rows.sortBy(r, -r.n).map(r, r.id)', ['x', 'z', 'y']],
  ['[minBy(rows, "n").id, maxBy(rows, "n").id, rows.minBy(r, r.id).id, rows.maxBy(r, r.id).id]', [...'yxxz']],
  ['[round(2.345, 2), round(-1.5, 0) < 0, fixed(2.5, 2)]', [2.35, true, '2.50']],
  [
    '["kebab", "camel", "constant"].map(style, recase("userList item", style))',
    ['user-list-item', 'userListItem', 'USER_LIST_ITEM'],
  ],
  ['[mentions("Ada.King@example.com", "king"), mentions("Canada", "ada")]', [true, false]],
  ['["major", "minor", "patch"].map(part, nextVersion("v1.9.3", part))', ['v2.0.0', 'v1.10.0', 'v1.9.4']],
  ['[items("No rows found."), items([1])]', [[], [1]]],
  ['contentOf({"content": [{"text": "[1]"}]})', [1]],
  ['[minutes("PT1H30M"), timeOfDay("3:30", 8), timeOfDay("9", 8)]', [90, '15:30:00', '09:00:00']],
  ['date("2025-01-31T23:30:00-08:00")', '2025-01-31'],
  ['addDays("2024-02-28", n)', '2024-03-01'],
  ['addDays("2025-01-01T09:30:00.123Z", -1)', '2024-12-31T09:30:00.123Z'],
  ['[addMonths("2024-01-31", 1), addMonths("2024-03-31 09:30", -13)]', ['2024-02-29', '2023-02-28 09:30']],
  ['addMinutes("2025-01-31 23:45:00 +0800", 30)', '2025-02-01 00:15:00 +0800'],
  ['[weekday("2025-01-05"), weekday("2025-01-06")]', [7, 1]],
  ['daysBetween("2025-01-31T23:00", "2025-02-01T01:00")', 1],
  ['minutesBetween("2025-01-01T09:00+05:30", "2025-01-01 00:00:00 -0400")', 30],
  ['minutesBetween("2025-01-01T09:00Z", "2025-01-01T08:00")', -60],
  ['formatDate("2025-03-04T05:06:07", "dddd D MMMM YYYY [at] HH:mm:ss")', 'Tuesday 4 March 2025 at 05:06:07'],
  ['formatDate("2025-03-04", "ddd MMM M/DD/YY MM")', 'Tue Mar 3/04/25 03'],
])('%s', (source, expected) => {
  expect(evaluate(source)).toEqual(expected)
})

test.each([
  ['steps.a.y', 'No such key: y'],
  ['first([])', 'the list is empty'],
  ['only(words)', 'the list has 3'],
  ['sort([1, "a"])', 'only numbers, or only texts'],
  ['sortBy(rows, "size")', 'an item has no "size"'],
  ['sum(words)', 'only numbers'],
  ['[none].join(",")', 'holds null'],
  ['int("")', 'empty text is not a number'],
  ['n / 0', 'not a usable number'],
  ['fromJson("{")', 'not JSON'],
  ['capture("a", "b")', '/b/ does not match "a"'],
  ['"a".matches("(?=a)")', 'error parsing regexp'],
  ['words.matches(1)', 'matches(int)'],
  ['"\\d"', 'raw string'],
  ['"a" + n', 'string(…)'],
  ['none || "a"', 'x == null ?'],
  ['line("a")', 'no function "line". Did you mean "lines"?'],
  ['steps.a.?y', 'orValue'],
  ['date("2025-02-30")', 'is not a date'],
  ['addMinutes("2025-01-01", 5)', 'no time of day'],
  ['addMonths("2025-01-01", 1.5)', 'whole number'],
  ['addDays("9999-12-31", 1)', 'outside the years'],
])('%s fails', (source, message) => {
  expect(() => evaluate(source)).toThrow(message)
})

test('a condition is true or false, never merely truthy', () => {
  expect([evaluateCondition('n > 1', lookup), evaluateCondition(false, lookup)]).toEqual([true, false])
  expect(() => evaluateCondition('n', lookup)).toThrow('must be true or false, but it is 2')
})

test("references leave out a macro's own variable", () => {
  const { references } = compileExpression('steps["a"].b.map(x, x.y + inputs.n)')
  expect(references.map(({ root, fields }) => [root, ...fields].join('.'))).toEqual(['steps.a.b', 'inputs.n'])
})

test.each<[Json, Json]>([
  ['${{ numbers }}', [10, 9]],
  ['${{none}}', null],
  [{ a: ['${{ n }}', 1] }, { a: [2, 1] }],
  ['${{ n }}\n', '2\n'],
  ['${{ n }}${{ numbers }} $n {{ n }}', '2[10,9] $n {{ n }}'],
  ['${{ {"a": {"b": 1}} }}', { a: { b: 1 } }],
  ['${{ "}}" + r"\\"}}" + """a"}}""" + r"""b"}}""" }}', '}}\\"}}a"}}b"}}'],
  ['${{ "${{" }} ${{ nested }}', '${{ ${{ n }}'],
])('the template %j', (template, expected) => {
  expect(renderValue(template, lookup)).toEqual(expected)
})

test.each([
  ['a/${{ none }}', '"none" is null'],
  ['${{ n }', 'never closed'],
  ['${{ }}', 'The expression is empty'],
])('the text %j fails', (text, message) => {
  expect(() => renderText(text, lookup)).toThrow(message)
})
