import { createMatcher } from '@crystra/workflow/language/match/index'
import { parseWorkflow } from '@crystra/workflow/language/parse'
import { allSteps } from '@crystra/workflow/language/plan'
import { expect, test } from 'vitest'
import { THURSDAY } from '../testing.ts'
import { nowOf } from '../evidence/trace.ts'
import { readyWorkflow, readyWorkflows } from './catalog.ts'

const files = readyWorkflows().map(({ name, textAs }) => parseWorkflow(textAs(name), `${name}.yaml`).file)
const match = createMatcher(files.map(({ name, match: phrases = [], inputs = {} }) => ({ name, phrases, inputs })))
const claimsOn = async (message: string): Promise<string[]> =>
  (await match(message, nowOf(THURSDAY))).map(({ candidate, ambiguous }) => (ambiguous ? 'ambiguous' : candidate.name))

test.each(files)('with all of them adopted, only $name claims its phrases', async ({ name, match: phrases = [] }) => {
  const messages = phrases.map((phrase) => phrase.replace('{branch}', 'fix/login'))
  for (const message of messages.flatMap((each) => [each, `please ${each}`, `帮我${each}`]))
    expect(await claimsOn(message), message).toEqual([name])
  expect(phrases.join()).toMatch(/\p{sc=Han}/u)
})

test.each(['commit the login fix', "don't push", 'push to staging', 'force push', 'check', '提交订单'])(
  'none claims "%s"',
  async (message) => expect(await claimsOn(message)).toEqual([]),
)

test.each(files)('$name stands alone, asks a model at most once, and never forces', (file) => {
  const steps = allSteps(file).map((step) => step.file)
  const agents = steps.flatMap(({ agent }) => agent ?? [])
  expect(agents.length).toBeLessThanOrEqual(1)
  expect(agents.flatMap(({ tools = [] }) => tools)).toEqual([])
  expect(readyWorkflow(file.name as 'commit').textAs('copy')).not.toMatch(
    /# include|--force|--no-verify|--hard| -f .*push/,
  )
})

test('a copy takes any name, and any phrases', () => {
  const phrases = ['null', 'a, b', '存档', 'ship it', ...readyWorkflow('commit').match]
  expect(parseWorkflow(readyWorkflow('commit').textAs('true', phrases), 'true.yaml').file).toMatchObject({
    name: 'true',
    match: phrases,
  })
})

test('each is listed with the description and the phrases that its whole text has', () => {
  const summaryOf = (each: { description?: string; match?: string[] }): unknown[] => [each.description, each.match]
  expect(readyWorkflows().map(summaryOf)).toEqual(files.map(summaryOf))
})
