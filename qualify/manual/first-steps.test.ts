// Follows the first pages that a user reads, as they are written, from the tarball.
import { expect, test } from 'vitest'
import { recordedTurns, toReply } from '../repo-chores/turns.ts'
import { IS_LONG } from '../rig/environment.ts'
import { call } from '../rig/index.ts'
import { Newcomer } from './newcomer.ts'
import { stepsOf } from './steps.ts'

const WITH_A_DOWNLOAD = { timeout: 400_000 }

test('the tutorial ends with a learned chore that answers in chat with no model', WITH_A_DOWNLOAD, async () => {
  const newcomer = await Newcomer.arrive()
  // These are a model's own turns, from before there was a tutorial.
  const turns = recordedTurns('bump-version', newcomer.home.dir).slice(0, 3)
  newcomer.model.replies(...turns.flatMap(({ replies }) => replies.map(toReply)))

  await newcomer.follow('docs/tutorial.md')

  expect(Object.fromEntries(newcomer.requests)).toEqual({
    'bump the version to 1.4.1': 4,
    'bump the version to 1.5.0': 4,
    'bump the version to 1.5.1': 4,
    'bump the version to 2.0.0': 0,
    '/crystra list': 0,
    'bump the version to whatever comes next': 1,
  })
  for (const file of ['package.json', 'src/version.js', 'README.md'])
    expect(newcomer.home.read(`tally/${file}`)).toContain('2.1.0')
})

test('the README ends with a commit that a ready-made workflow made', WITH_A_DOWNLOAD, async () => {
  const newcomer = await Newcomer.arrive({ 'my-project/notes.md': 'One\n' })
  const git = (...args: string[]): string => newcomer.home.git('-C', 'my-project', ...args)
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) git(...args)
  newcomer.home.write('my-project/notes.md', 'One\nTwo\n')
  newcomer.model.replies({ toolCalls: [call('structured_output', { subject: 'Add a note', body: '' })] })

  await newcomer.follow('README.md')

  expect(newcomer.requests.get('commit')).toBe(1)
  expect(git('log', '--format=%s')).toBe('Add a note\nStart')
})

test.runIf(IS_LONG)('a workflow that is written by its guide answers in chat', WITH_A_DOWNLOAD, async () => {
  const newcomer = await Newcomer.arrive()

  await newcomer.follow('docs/guides/install.md', { until: '## Which DSH' })
  await newcomer.follow('docs/guides/writing-a-workflow.md')

  expect(newcomer.requests.get('commits since v1.0.0')).toBe(0)
})

test('the Chinese README gives the same commands', () => {
  expect(stepsOf('README.zh.md')).toEqual(stepsOf('README.md'))
})

// Unlike bash, zsh takes a pasted comment for more arguments.
test.each(['README.md', 'docs/tutorial.md', 'docs/guides/install.md'])('no command of %s has a comment', (page) => {
  expect(stepsOf(page).filter(({ kind, text }) => kind === 'sh' && text.includes(' #'))).toEqual([])
})
