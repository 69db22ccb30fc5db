import { describe, expect, test } from 'vitest'
import type { RunStop } from './runner.ts'
import { after, answer, done, failed, inTurn, resume, specOf, steps, TestRun } from './testing.ts'

const outputsOf = (rest: RunStop) => (rest.status === 'succeeded' ? rest.outputs : rest)

describe('kinds of step', () => {
  test('require works its message out only when false, and then ends the run with it alone', async () => {
    const check = steps(
      '{ require: "true", message: "${{ 1 / 0 }}" }',
      '{ require: "false", message: skipped, if: "false" }',
      '{ require: item < 2, message: "${{ item }} is too many.", foreach: [1, 2] }',
      '{ tool: never }',
    )
    for (const spec of [specOf(check), specOf(steps('{ workflow: check }'), { check })]) {
      const run = new TestRun(spec)
      expect(await run.go()).toMatchObject({ status: 'failed', error: '2 is too many.', resumable: false })
      expect(run.ran).toEqual([])
    }
  })

  test('a file step is a read', async () => {
    const run = new TestRun(steps('{ file: "docs/${{ 1 + 1 }}.md" }'))
    await run.go()
    expect(run.calls).toMatchObject([{ effect: 'read', request: { kind: 'file', path: 'docs/2.md' } }])
  })

  test('run, tool and agent steps make their requests, and set, outputs and reply compute', async () => {
    const text = `inputs: { n: { type: integer } }
secrets: [TOKEN]
${steps(
  '{ id: a, set: "${{ inputs.n + 1 }}" }',
  '{ id: b, run: make, env: { N: "${{ steps.a }}" }, cwd: src, stdin: hi, exitCodes: any, effect: idempotent }',
  '{ id: c, tool: read, with: { v: ["${{ steps.a }}"] } }',
  '{ id: d, agent: { prompt: "See ${{ steps.c }}" } }',
)}outputs: { c: "\${{ steps.c }}" }
reply: \${{ run.id }} got \${{ outputs.c }}`
    const run = new TestRun(specOf(text, {}, { n: 1 }))
    expect(await run.go()).toEqual({ status: 'succeeded', outputs: { c: [2] }, reply: 'run_1 got [2]' })
    expect(run.calls).toMatchObject([
      {
        effect: 'idempotent',
        request: { env: { N: '2' }, cwd: 'src', stdin: 'hi', exitCodes: 'any', secrets: ['TOKEN'] },
      },
      { effect: 'read', request: { tool: 'read', args: { v: [2] } } },
      { effect: 'read', request: { prompt: 'See [2]', tools: [] } },
    ])
  })

  test('a group gives its results by id, and sees the steps around it', async () => {
    const group = '{ id: g, steps: [{ id: x, set: "${{ steps.a }}" }, { id: y, set: "${{ steps.x }}!" }] }'
    const run = new TestRun(steps('{ id: a, tool: t }', group) + 'outputs: { g: "${{ steps.g }}" }')
    expect(outputsOf(await run.go())).toEqual({ g: { x: 'a', y: 'a!' } })
  })

  test('stop keeps the outputs that can be computed', async () => {
    const text = steps('{ id: a, tool: t }', '{ stop: Enough, if: steps.a == "a" }', '{ id: b, tool: t }')
    const run = new TestRun(text + 'outputs: { a: "${{ steps.a }}", b: "${{ steps.b == null }}" }')
    expect(await run.go()).toEqual({ status: 'succeeded', outputs: { a: 'a', b: null }, reply: 'Enough' })
    expect(run.ran).toEqual(['a'])
  })

  test('a step that fails after a stop still fails the run', async () => {
    const run = new TestRun(steps('{ id: a, tool: t }', '{ stop: Enough, needs: [] }'), { a: failed() })
    expect(await run.go()).toMatchObject({ status: 'failed', error: 'Step "a" failed: boom' })
  })

  test('neither optional nor retry absorbs a fail step', async () => {
    const run = new TestRun(
      steps('{ id: g, optional: true, retry: 2, steps: [{ id: a, tool: t }, { id: f, fail: Bad }] }'),
    )
    expect(await run.go()).toMatchObject({ status: 'failed', error: 'Step "g.f" failed: Bad', resumable: false })
    expect(run.ran).toEqual(['g.a'])
  })

  describe('workflow', () => {
    const child = `inputs: { n: { type: integer } }
${steps('{ id: a, tool: t }', '{ stop: Zero, if: inputs.n == 0 }', '{ id: f, fail: Negative, if: inputs.n < 0 }')}outputs: { twice: "\${{ inputs.n * 2 }}" }`
    const calling = (n: string, keys = '') =>
      specOf(
        steps(`{ id: c, workflow: child, with: { n: ${n} }${keys} }`, '{ id: z, tool: t }') +
          'outputs: { c: "${{ steps.c }}" }',
        { child },
      )

    test.each([
      ['2', '', { twice: 4 }],
      ['0', '', { twice: 0 }],
      ['-1', ', optional: true', null],
    ])('with %s%s, the caller goes on', async (n, keys, c) => {
      const run = new TestRun(calling(n, keys))
      expect(outputsOf(await run.go())).toEqual({ c })
      expect(run.ran).toEqual(['c.a', 'z'])
    })

    test.each([
      ['-1', /"c" failed: c.f: Negative/],
      ['many', /"c" failed: .*inputs.n/],
    ])('with %s, the caller fails', async (n, error) => {
      expect(await new TestRun(calling(n)).go()).toMatchObject({
        error: expect.stringMatching(error),
        resumable: false,
      })
    })

    test('a run resumes inside it', async () => {
      const run = new TestRun(calling('2'), { 'c.a': inTurn(failed(), done(1)) })
      expect(await run.go()).toMatchObject({ status: 'failed', resumable: true })
      expect(outputsOf(await run.go([resume()]))).toEqual({ c: { twice: 4 } })
    })
  })

  describe('gate', () => {
    const gated = (gate = '', keys = '') =>
      new TestRun(
        steps(`{ id: g, gate: { prompt: "Go \${{ run.id }}?", evidence: [1]${gate} }${keys} }`, '{ id: z, tool: t }') +
          'outputs: { ok: "${{ steps.g.approved }}" }',
      )

    test('waits across processes until it is approved', async () => {
      const run = gated()
      const waiting = {
        status: 'waiting',
        questions: [{ step: 'g', kind: 'gate', prompt: 'Go run_1?', evidence: [1] }],
      }
      expect(await run.go()).toMatchObject(waiting)
      expect(await run.go([resume()])).toMatchObject(waiting)
      expect(run.ran).toEqual([])
      expect(outputsOf(await run.post(answer('g', true)))).toEqual({ ok: true })
    })

    test('a rejection fails it despite retry, and a resume asks again', async () => {
      const run = gated('', ', retry: 3')
      await run.go()
      const rest = await run.post(answer('g', false, { comment: 'no' }))
      expect(rest).toMatchObject({ error: 'Step "g" failed: Rejected by ann: no', refused: true })
      expect(await run.go([resume()])).toMatchObject({ status: 'waiting' })
    })

    test('onReject: continue hands the rejection on', async () => {
      const run = gated(', onReject: continue')
      await run.go()
      expect(outputsOf(await run.post(answer('g', false)))).toEqual({ ok: false })
    })

    test('an approval that nobody was there to give waits like one', async () => {
      const run = new TestRun(steps('{ id: a, tool: t }'), {
        a: inTurn({ kind: 'unapproved', reason: 'May I?' }, done(1)),
      })
      expect(await run.go()).toMatchObject({ status: 'waiting', questions: [{ kind: 'approval', prompt: 'May I?' }] })
      expect(await run.post(answer('a', true))).toMatchObject({ status: 'succeeded' })
      expect(run.calls.map(({ approved }) => approved)).toEqual([false, true])
    })

    test.each([
      [true, { status: 'succeeded' }, ['a']],
      [false, { status: 'cancelled', declined: true }, []],
    ])('inputs are confirmed before any step: %s', async (approved, rest, ran) => {
      const run = new TestRun({ ...specOf(steps('{ id: a, tool: t }')), confirmInputs: true })
      expect(await run.go()).toMatchObject({ questions: [{ kind: 'inputs' }] })
      expect(await run.post(answer('inputs', approved))).toMatchObject(rest)
      expect(run.ran).toEqual(ran)
    })
  })
})

describe('keys', () => {
  const one = (keys: string, behaviours = {}) =>
    new TestRun(steps(`{ id: a, tool: t, ${keys} }`) + 'outputs: { a: "${{ steps.a }}" }', behaviours)

  test('needs and references decide the order', async () => {
    const run = new TestRun(
      steps(
        '{ id: a, tool: t }',
        '{ id: b, tool: t, needs: [], with: { v: "${{ steps.a }}" } }',
        '{ id: c, tool: t, needs: [] }',
        '{ id: d, tool: t, needs: [b, c] }',
      ),
    )
    await run.go()
    expect(run.ran).toEqual(['a', 'c', 'b', 'd'])
  })

  test.each([
    ['if: false', null, []],
    ['foreach: []', [], []],
    ['foreach: [x, y], with: { v: "${{ item }}${{ index }}" }', ['x0', 'y1'], ['a[0]', 'a[1]']],
    ['foreach: [1, 2], if: item > 1', [null, 'a[1]'], ['a[1]']],
    [
      'until: result == 2, max: 2, expect: result == 2, with: { v: "${{ previous == null ? 1 : previous + 1 }}" }',
      2,
      ['a[0]', 'a[1]'],
    ],
    ['foreach: [1, 2], until: index + 1 == item, max: 2', ['a[0][0]', 'a[1][1]'], ['a[0][0]', 'a[1][0]', 'a[1][1]']],
  ])('%s', async (keys, a, ran) => {
    const run = one(keys)
    expect(outputsOf(await run.go())).toEqual({ a })
    expect(run.ran).toEqual(ran)
  })

  test.each([
    ['expect: result == "b"', /Expected result == "b"/, true],
    ['until: result == "b", max: 2', /still false after 2 rounds/, true],
    ['until: result != "b", max: 2, expect: result == "b"', /Expected/, false],
    ['foreach: "${{ fromJson(\'1\') }}"', /needs a list/, false],
    ['optional: true, if: fromJson("1")', /true or false/, false],
    ['with: { v: "${{ fromJson(\'1\').x }}" }', /fromJson/, false],
  ])('%s fails the run', async (keys, error, resumable) => {
    expect(await one(keys).go()).toMatchObject({ status: 'failed', error: expect.stringMatching(error), resumable })
  })

  test('concurrency bounds the items in flight, and results keep their order', async () => {
    let flying = 0
    let most = 0
    const run = one('foreach: [0, 1, 2, 3, 4], concurrency: 2')
    run.behaviours['*'] = async (call, ...rest) => {
      most = Math.max(most, ++flying)
      const outcome = await after(call.step === 'a[0]' ? 10 : 0, done(call.step))(call, ...rest)
      flying--
      return outcome
    }
    expect(outputsOf(await run.go())).toEqual({ a: ['a[0]', 'a[1]', 'a[2]', 'a[3]', 'a[4]'] })
    expect(most).toBe(2)
  })

  test.each([
    ['retry: 2', failed(), 3],
    ['retry: { attempts: 2, delay: 1ms }', failed(), 2],
    ['retry: 1, expect: result == 1', done(0), 2],
    ['retry: 2', failed('denied', { refused: true }), 1],
    ['retry: 2', failed('unknown', { uncertain: true }), 1],
    ['retry: 2, effect: idempotent', failed('unknown', { uncertain: true }), 3],
  ])('%s on %j makes %i calls', async (keys, a, calls) => {
    const run = one(keys, { a })
    expect(await run.go()).toMatchObject({ status: 'failed' })
    expect(run.ran).toHaveLength(calls)
  })

  test('each round has its own tries', async () => {
    const run = one('until: index == 1, max: 2, retry: 1', { '*': inTurn(failed(), done(1)) })
    expect(outputsOf(await run.go())).toEqual({ a: 1 })
    expect(run.ran).toEqual(['a[0]', 'a[0]', 'a[1]', 'a[1]'])
  })

  test.each([
    ['tool: t', 'a', null],
    ['tool: broken', null, 'boom'],
    ['tool: t, foreach: [1]', ['a[0]'], []],
    ['tool: t, foreach: [1, 2]', ['a[0]', null], ['a[1]: boom']],
    ['steps: [{ id: x, tool: t }, { id: y, tool: t }]', null, 'a.x: boom'],
  ])('optional with %s', async (keys, a, error) => {
    const text = steps(`{ id: a, optional: true, ${keys} }`)
    const failures = { 'a[1]': failed(), 'a.x': failed(), ...(error === 'boom' && { a: failed() }) }
    const run = new TestRun(text + 'outputs: { a: "${{ steps.a }}", error: "${{ errors.a }}" }', failures)
    expect(outputsOf(await run.go())).toEqual({ a, error })
  })
})
