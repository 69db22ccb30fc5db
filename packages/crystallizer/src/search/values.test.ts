import { describe, expect, test } from 'vitest'
import { crystallize } from '../library.ts'
import { bash, read, tryOn, turn, write, writesIn } from '../testing.ts'

const file = (path, text) =>
  read('read', { file_path: path }, { path, lines: text.split('\n').map((line) => ({ text: line })) })

/** The last case is the new one. */
async function expectLearned(make, cases) {
  const turns = cases.map((values) => make(...values))
  expect(await tryOn(turns.slice(0, -1), turns.at(-1))).toEqual(['succeeded', writesIn(turns.at(-1))])
}

describe('an argument is learned', () => {
  test('from parts of a result, in built text', () =>
    expectLearned(
      (team, mail, name) =>
        turn(`greet the lead of ${team}`, [
          read('lead', { team }, { mail }),
          write('post', { to: mail, text: `Hello ${name}!` }),
        ]),
      [
        ['ops', 'ada.king@x.io', 'Ada'],
        ['web', 'bo.li@x.io', 'Bo'],
        ['data', 'cy.fox@x.io', 'Cy'],
        ['qa', 'di.ray@y.io', 'Di'],
      ],
    ))

  test('by arithmetic on a result and an input', () =>
    expectLearned(
      (sku, percent, price, raised) =>
        turn(`raise ${sku} by ${percent}%`, [read('get', { sku }, { price }), write('set', { sku, price: raised })]),
      [
        ['pen', 10, 20, 22],
        ['ink', 5, 9.99, 10.49],
        ['pad', 20, 3.5, 4.2],
        ['cup', 15, 7.77, 8.94],
      ],
    ))

  test('from a command, quoted as it must be', () =>
    expectLearned(
      (text, branch, message) =>
        turn(`commit "${text}"`, [bash('git branch --show-current', branch), bash(`git commit -m ${message}`)]),
      [
        ['Fix it', 'a-1', "'a-1: Fix it'"],
        ['Add $x', 'b-2', '"b-2: Add \\$x"'],
        ['Tidy', 'c-3', '"c-3: Tidy"'],
        ['Drop it', 'd-4', '"d-4: Drop it"'],
      ],
    ))

  test('from a read, although it never varied', () =>
    expectLearned(
      (tag, branch) =>
        turn(`publish ${tag}`, [bash('git branch --show-current', branch), bash(`git push origin ${branch} ${tag}`)]),
      [
        ['v1', 'main'],
        ['v2', 'main'],
        ['v3', 'trunk'],
      ],
    ))

  test('as a file written back with one line changed', () =>
    expectLearned(
      (level, old, rest) =>
        turn(`log at ${level}`, [
          file('app.conf', `${rest}\nlevel = ${old}\nend`),
          write('write', { file_path: 'app.conf', content: `${rest}\nlevel = ${level}\nend\n` }),
        ]),
      [
        ['debug', 'info', 'port = 1'],
        ['warn', 'debug', 'host = a\nport = 2'],
        ['error', 'warn', 'a = b'],
        ['trace', 'off', 'x = y\nz'],
      ],
    ))

  test('from a table of the words seen', () =>
    expectLearned(
      (app, word, code) => turn(`deploy ${app} to ${word}`, [write('deploy', { app, env: code })]),
      [
        ['api', 'production', 'e1'],
        ['web', 'staging', 'e2'],
        ['db', 'production', 'e1'],
        ['cron', 'staging', 'e2'],
      ],
    ))

  test('from the JSON in an MCP result', () =>
    expectLearned(
      (name, id) =>
        turn(`星标${name}`, [
          read('mcp__x__find', { name }, { content: [{ type: 'text', text: JSON.stringify([{ id }]) }] }),
          write('mcp__x__star', { id }),
        ]),
      [
        ['张三', 'u1'],
        ['李四', 'u2'],
        ['王五', 'u3'],
      ],
    ))
})

describe('a date learned on one Thursday stays right', () => {
  const CLOCKS = ['2026-03-16T09:00:00+01:00', '2026-05-31T23:50:00-08:00', '2027-01-01T00:10:00+09:00']
  test.each([
    ['yesterday', ['2026-03-11'], [['2026-03-15'], ['2026-05-30'], ['2026-12-31']]],
    [
      'last week',
      ['2026-03-02', '2026-03-08'],
      [
        ['2026-03-09', '2026-03-15'],
        ['2026-05-18', '2026-05-24'],
        ['2026-12-21', '2026-12-27'],
      ],
    ],
    [
      'last month',
      ['2026-02-01', '2026-02-28'],
      [
        ['2026-02-01', '2026-02-28'],
        ['2026-04-01', '2026-04-30'],
        ['2026-12-01', '2026-12-31'],
      ],
    ],
    [
      'the last 30 days',
      ['2026-02-10', '2026-03-12'],
      [
        ['2026-02-14', '2026-03-16'],
        ['2026-05-01', '2026-05-31'],
        ['2026-12-02', '2027-01-01'],
      ],
    ],
  ])('for "%s"', async (words, learned, later) => {
    const make = (site, [from, to = from], at?) =>
      turn(`chart ${site} for ${words}`, [write('chart', { site, from, to })], at)
    for (const [index, at] of CLOCKS.entries()) {
      const task = make('docs', later[index], at)
      expect(await tryOn([make('shop', learned), make('blog', learned)], task)).toEqual(['succeeded', writesIn(task)])
    }
  })

  test('or hands back, where nothing says which date was meant', async () => {
    const make = (site, at?) => turn(`chart ${site}`, [write('chart', { site, from: '2026-03-09' })], at)

    expect(await tryOn([make('shop'), make('blog')], make('docs', CLOCKS[0]))).toEqual(['handed-back', []])
  })
})

test('a list argument is learned from the items of a result', () =>
  expectLearned(
    (team, ...ids) =>
      turn(`page ${team}`, [
        read(
          'members',
          { team },
          ids.map((id) => ({ id })),
        ),
        write('page', { to: { ids } }),
      ]),
    [
      ['ops', 'u1', 'u2'],
      ['web', 'u3', 'u4', 'u5'],
      ['data', 'u6', 'u7'],
      ['qa', 'u8', 'u9', 'u10', 'u11'],
    ],
  ))

test('writes that alternate stay together, item by item', () =>
  expectLearned(
    (team, ...ids) =>
      turn(`wind up ${team}`, [
        read(
          'tickets',
          { team },
          ids.map((id) => ({ id })),
        ),
        ...ids.flatMap((id) => [write('comment', { id, text: 'Done' }), write('shut', { id })]),
      ]),
    [
      ['ops', 't1', 't2'],
      ['web', 't3', 't4', 't5'],
      ['data', 't6'],
      ['qa', 't8', 't9', 't10', 't11'],
    ],
  ))

test('text that looks like a reference stays text', async () => {
  const noting = (name, id) =>
    turn(`note ${name}`, [
      read('find', { name }, { id }),
      write('note', { id, text: 'See steps.find.id, inputs.other and item.id' }),
    ])
  const { workflow } = await crystallize([noting('ash', 'i-17'), noting('elm', 'i-28'), noting('fir', 'i-39')])

  expect(workflow).toContain('id: ${{ steps.find.id }}')
  expect(workflow).toContain('text: See steps.find.id, inputs.other and item.id')
})

test('a write that only some turns made is declined with the requests, and with what to do next', async () => {
  const booting = (host, ...more) => turn(`boot ${host}`, [write('boot', { host }), ...more])
  const { reason } = await crystallize([booting('ash', write('flush', {})), booting('elm')])

  expect(reason).toMatch(/^The agent called "flush" when you asked "boot ash", but not when you asked "boot elm"/)
  expect(reason).toMatch(/Have it do the chore again/)
})
