import { describe, expect, test } from 'vitest'
import { learnChores } from '../evidence/chores.ts'
import { crystallize } from '../library.ts'
import { learn } from './learn.ts'
import { bash, read, tryOn, turn, write, writesIn } from '../testing.ts'

const HANDED_BACK = ['handed-back', []]

const closing = (owner, ids, result: unknown = ids.map((id) => ({ id, owner }))) =>
  turn(`notify ${owner}'s tickets`, [read('tickets', { owner }, result), ...ids.map((id) => write('notify', { id }))])
const CLOSINGS = [closing('ada', ['t1', 't2']), closing('bo', ['t3', 't4', 't5'])]

describe('a loop', () => {
  test('takes any number of items, and "nothing found" once it has seen that', async () => {
    const four = closing('cy', ['t6', 't7', 't8', 't9'])
    const none = closing('di', [], 'No tickets found.')

    expect(await tryOn(CLOSINGS, four)).toEqual(['succeeded', writesIn(four)])
    expect(await tryOn(CLOSINGS, none)).toEqual(HANDED_BACK)
    expect(await tryOn([...CLOSINGS, closing('ed', [])], none)).toEqual(['succeeded', []])
  })

  test.each([
    ['what may be a first page', closing('cy', ['a1', 'a2', 'a3', 'a4', 'a5'])],
    ['an error in words', closing('cy', [], 'Try again later')],
    ['an item that is not the one named', closing('cy', [], [{ id: 'a1', owner: 'lucy' }])],
  ])('hands back on %s', async (_, task) => expect(await tryOn(CLOSINGS, task)).toEqual(HANDED_BACK))

  test('reads again until the result is drained, as the agent did', async () => {
    const draining = (owner, ...pages) =>
      turn(
        `shut ${owner}'s tickets`,
        pages.flatMap((ids) => [
          read(
            'tickets',
            { owner },
            ids.map((id) => ({ id })),
          ),
          ...ids.map((id) => write('shut', { id })),
        ]),
      )
    const lessons = [draining('ada', ['a1', 'a2', 'a3'], ['a4']), draining('bo', ['b1', 'b2'])]
    const task = draining('cy', ['c1', 'c2', 'c3'], ['c4', 'c5', 'c6'], [])

    expect(await tryOn(lessons, task)).toEqual(['succeeded', writesIn(task)])
  })
})

describe('a choice', () => {
  const picking = (host, ...times) => {
    const jobs = times.map((time, index) => ({ id: `${host}-${index}`, at: `2026-03-0${time}` }))
    return turn(`retry a job on ${host}`, [read('jobs', { host }, jobs), write('retry', { id: `${host}-0` })])
  }

  test('hands back where the first item and the earliest differ', async () => {
    const lessons = [picking('ash', 1, 2, 3), picking('elm', 4, 5), picking('fir', 2, 6)]

    expect((await tryOn(lessons, picking('oak', 1, 7)))[0]).toBe('succeeded')
    expect(await tryOn(lessons, picking('oak', 7, 1))).toEqual(HANDED_BACK)
  })

  test('hands back on two matches where it has seen only one', async () => {
    expect(await tryOn([picking('ash', 1), picking('elm', 2)], picking('oak', 1, 2))).toEqual(HANDED_BACK)
  })

  test('follows a comparison with an input, and hands back at its edge', async () => {
    const checking = (disk, limit, used) =>
      turn(`alert if ${disk} is over ${limit}`, [
        read('usage', { disk }, { used }),
        ...(used > limit ? [write('alert', { disk })] : []),
      ])
    const lessons = [checking('sda', 80, 91), checking('sdb', 95, 90), checking('sdc', 50, 60), checking('sdd', 70, 20)]

    expect(await tryOn(lessons, checking('sde', 30, 31))).toEqual(['succeeded', [{ disk: 'sde' }]])
    expect(await tryOn(lessons, checking('sde', 99, 98))).toEqual(['succeeded', []])
    expect(await tryOn(lessons, checking('sde', 40, 40))).toEqual(HANDED_BACK)
  })
})

describe('a request', () => {
  const noting = (text) => turn(`note ${text}`, [write('note', { text })])

  test.each([
    'note call Bo but not today',
    'note call Bo, then push',
    'note it',
    'note 他',
    'note again',
    'note ""',
    'forget the note',
  ])('"%s" is handed back', async (request) => {
    expect(await tryOn([noting('buy milk'), noting('pay the rent')], turn(request, []))).toEqual(HANDED_BACK)
  })

  test('for a new file never overwrites one', async () => {
    const creating = (name, ...calls) =>
      turn(`add module ${name}`, [...calls, write('write', { file_path: `${name}.js`, content: '' })])
    const existing = read('read', { file_path: 'c.js' }, { lines: [] })

    expect((await tryOn([creating('aa'), creating('bb')], creating('c')))[0]).toBe('succeeded')
    expect(await tryOn([creating('aa'), creating('bb')], creating('c', existing))).toEqual(HANDED_BACK)
  })
})

describe('a value stays text', () => {
  const lessonsOf = (make) => ['Tom Shop', 'Ada Cafe', 'My Blog'].map(make)
  const writing = (toCall) => (text) => turn(`title it "${text}"`, [toCall(text)])

  test.each([
    ['sed', (text) => bash(`sed -i 's/^title=.*/title=${text}/' site.conf`), 'R&D Lab'],
    ['printf', (text) => bash(`printf '${text}\\n' >> notes`), '100%d done'],
    ['a script', (text) => bash(`echo 'echo ${text}' >> banner.sh`), 'cost $(date) ok'],
    ['YAML', (text) => write('save', { content: `---\ntitle: ${text}\n---\n` }), 'Rust: a review #1'],
    ['a path', (text) => write('save', { path: `p/${text.toLowerCase().replace(' ', '-')}.md` }), '? ?'],
  ])('in %s', async (_, toCall, odd) => {
    const make = writing(toCall)

    expect((await tryOn(lessonsOf(make), make('New Name')))[0]).toBe('succeeded')
    expect(await tryOn(lessonsOf(make), make(odd))).toEqual(HANDED_BACK)
  })
})

test('a renaming edits each file once, and leaves longer names to the agent', async () => {
  const renaming = (from, to, ...lines) => {
    const matches = lines.map(([path, line], lineNumber) => ({ path, lineNumber, line: line.replaceAll('@', from) }))
    const edits = [...new Set(lines.map(([path]) => path))].map((file_path) =>
      write('edit', { file_path, old_string: from, new_string: to, replace_all: true }),
    )
    return turn(`rename ${from} to ${to}`, [read('grep', { pattern: from }, { matches }), ...edits])
  }
  const lessons = [
    renaming('getUser', 'loadUser', ['a.js', '@()'], ['b.js', 'x = @']),
    renaming('sumAll', 'addAll', ['a.js', 'let @']),
    renaming('isOld', 'isStale', ['a.js', '@(1)'], ['b.js', '@(2)']),
  ]
  const twice = renaming('open', 'openSync', ['c.js', '@()'], ['c.js', '@(1)'])

  expect(await tryOn(lessons, twice)).toEqual(['succeeded', writesIn(twice)])
  expect(await tryOn(lessons, renaming('open', 'begin', ['c.js', '@(@_sync)']))).toEqual(HANDED_BACK)
})

test('the next number is never a guess between the count and the highest', async () => {
  const adding = (name, ...numbers) =>
    turn(`decide on ${name}`, [
      bash('ls adr', numbers.map((number) => `000${number}-x.md`).join('\n')),
      write('save', { path: `adr/000${numbers.at(-1) + 1}-${name}.md` }),
    ])
  const lessons = [adding('milk', 1), adding('tea', 1, 2), adding('rice', 1, 2, 3)]

  expect(await tryOn(lessons, adding('oats', 1, 2, 3, 4))).toEqual(['succeeded', [{ path: 'adr/0005-oats.md' }]])
  expect(await tryOn(lessons, adding('oats', 1, 3, 4))).toEqual(HANDED_BACK)
})

describe('a chore is declined', () => {
  const two = (make) => [make('ash', 0), make('elm', 1), make('fir', 2)]
  const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`

  test.each([
    ['with one turn', [closing('ada', ['t1'])], /two turns/],
    [
      'when the request varies to no effect',
      two((host, n) => turn(`boot ${host} for ${['Ada', 'Bo', 'Cy'][n]}`, [write('boot', { host })])),
      /varies/,
    ],
    [
      'when a value comes from nowhere',
      two((host, n) => turn(`boot ${host}`, [write('boot', { host, pin: [4821, 77, 905][n] })])),
      /"pin"/,
    ],
    [
      'when its source was cut short',
      two((host, n) =>
        turn(`boot ${host}`, [
          { ...read('find', { host }, { id: `i-${n}7` }), partial: true },
          write('boot', { id: `i-${n}7` }),
        ]),
      ),
      /"id"/,
    ],
    [
      'when a condition was never seen to fail',
      two((host) => turn(`boot ${host} if it is idle`, [write('boot', { host })])),
      /condition/,
    ],
    ['when it holds a secret', two((host) => turn(`boot ${host}`, [bash(`boot --auth ${TOKEN} ${host}`)])), /secret/],
  ])('%s', async (_, traces, reason) => {
    expect(await crystallize(traces)).toEqual({ workflow: null, reason: expect.stringMatching(reason) })
  })
})

test('text that needs judgment becomes one agent step, inside the fixed command', async () => {
  const committing = (diff, message) =>
    turn('commit my work', [bash('git diff', diff), bash(`git commit -am "${message}"`)])
  const { workflow } = await crystallize([
    committing('+a\n-b', 'Swap two letters'),
    committing('+c\n+d', 'Add more of them'),
  ])

  expect(workflow.match(/agent:\n/g)).toHaveLength(1)
  expect(workflow).toContain('run: git commit -am ${{ steps.judge.text }}')
  expect(workflow).toContain('toJson(steps.git_diff.stdout)')
})

test('detours, failed attempts and order change nothing in the workflow', async () => {
  const [ada, bo] = CLOSINGS
  const [search, ...writes] = bo.calls
  const noisy = {
    ...bo,
    calls: [read('whoami', {}, 'me'), search, write('notify', { key: 't3' }, 'Error: no id'), ...writes.toReversed()],
  }

  expect(await crystallize([ada, noisy])).toEqual(await crystallize(CLOSINGS))
})

test('a history is sorted into its chores', async () => {
  const tagging = (tag) => turn(`tag this as ${tag}`, [bash(`git tag ${tag}`)])
  const history = [CLOSINGS[0], tagging('v1'), turn('what is this?', [bash('ls', 'a')]), CLOSINGS[1], tagging('v2')]
  const chores = await Array.fromAsync(learnChores(history, { propose: (turns) => learn(turns) }))

  expect(chores.map(({ turns, outcome }) => [turns.length, outcome.name])).toEqual([
    [2, 'notify-tickets'],
    [2, 'tag-this'],
  ])
})

describe('a tool that reports an error', () => {
  const booking = (room, ...results) =>
    turn(
      `book ${room}`,
      results.map((result, at) => write('book', at < results.length - 1 ? { id: room } : { room }, result)),
    )

  test.each([
    { status: 'error', room: null, retry: false, hint: 'Use "room".' },
    { isError: true },
    { statusCode: 422 },
    { success: 'false' },
    'Permission denied',
    `ValueError: ${'no such argument '.repeat(30)}`,
  ])('as %j made no write, and stops a run', async (error) => {
    const lessons = [booking('ash', error, { id: 1 }), booking('elm', { id: 2 }), booking('fir', error, { id: 3 })]

    expect(await tryOn(lessons, booking('oak', { id: 4 }))).toEqual(['succeeded', [{ room: 'oak' }]])
    expect((await tryOn(lessons, booking('oak', error)))[0]).toBe('handed-back')
  })
})

test('a member whom a tool lists is not added again', async () => {
  const adding = (user, ...members) =>
    turn(`add ${user} to the team`, [read('members', {}, members), write('add_member', { user })])
  const lessons = [adding('ada', 'root'), adding('bo', 'root', 'ada')]

  expect(await tryOn(lessons, adding('cy', 'root'))).toEqual(['succeeded', [{ user: 'cy' }]])
  expect(await tryOn(lessons, adding('cy', 'root', 'cy'))).toEqual(HANDED_BACK)
})
