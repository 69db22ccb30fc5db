import { expect, test } from 'vitest'
import { actionOf, draftOf, splitLine } from './typed-line.ts'

const ID = 'charter_0123abcd'
const draft = (line) => draftOf(splitLine(`draft ${line}`).line, (path) => ['src', 'lib'].includes(path))

test('a draft takes several paths, and a command and a prohibition with no quotes', () => {
  expect(draft('L1 Fix it --scope src lib new/ --check npm test --prohibit Changing the schema')).toMatchObject({
    contract: { outcome: 'Fix it', scope: ['src', 'lib', 'new/'] },
    evidence: [{ command: 'npm test' }],
    prohibitedActions: ['Changing the schema'],
  })
  expect(draft('L1 Fix it --check "verify --id 3"').evidence).toMatchObject([{ command: 'verify --id 3' }])
})

test.each(['L1 --check npm test Fix it', 'L1 Fix it --scope src and add tests'])('%s is refused', (line) =>
  expect(() => draft(line)).toThrow('It is not clear'),
)

test('a second --check is a second command, unless it names a path of the workspace', () => {
  expect(draft('L1 Fix it --check make --check pytest').evidence).toHaveLength(2)
  expect(() => draft('L1 Fix it --check black --check src')).toThrow('Put each command in quotes')
})

test.each([
  [`pause ${ID}`, ID, ''],
  [`--id ${ID} pause for lunch`, ID, 'for lunch'],
  [`close unknown ${ID} too late`, ID, 'unknown too late'],
  ['pause "until --id works"', undefined, '"until --id works"'],
])('"%s" names %s', (input, named, line) => expect(splitLine(input)).toMatchObject({ named, line }))

test('an option that does not exist is no reason', () => {
  expect(() => actionOf('pause', '--reason lunch')).toThrow('no option --reason')
})
