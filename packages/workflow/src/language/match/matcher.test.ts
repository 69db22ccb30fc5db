import type { Json, JsonObject } from '@crystra/host-kit/json'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createMatcher, MAX_MESSAGE_LENGTH, type Claim, type Matchable, type Now } from './index.ts'

const now: Now = { at: '2026-01-01T00:00:00Z', timeZone: 'UTC' }

/** A workflow whose inputs are its slots: strings, unless a schema is given. */
function workflow(phrase: string, schemas: Record<string, JsonObject> = {}): Matchable {
  const names = [...phrase.matchAll(/\{(\w+)(?:\.{3})?\}/g)].map(([, name]) => name)
  return { phrases: [phrase], inputs: { ...Object.fromEntries(names.map((name) => [name, {}])), ...schemas } }
}

async function claim(candidate: Matchable, message: string): Promise<Claim<Matchable> | undefined> {
  return (await createMatcher([candidate])(message, now))[0]
}

describe('phrases', () => {
  it.each<[string, string, JsonObject]>([
    ['release notes since {tag}', '  Release   NOTES\nsince V1.2. ', { tag: 'V1.2' }],
    ['release notes since {tag}', 'ｒｅｌｅａｓｅ　notes since ｖ１？', { tag: 'ｖ１' }],
    ["what's new?", 'What’s new', {}],
    ['status', 'status...', {}],
    ['review #{pr}', 'review # 12', { pr: '12' }],
    ['bump to v{version}', 'bump to v1.2', { version: '1.2' }],
    ['wrap {{{x}}}', 'wrap {a}', { x: 'a' }],
    ['copy {a} {b}', 'copy src/a.ts .', { a: 'src/a.ts', b: '.' }],
    ['note: {x...}', 'note:hi', { x: 'hi' }],
    ['say "{x}"', 'say “a, b.”', { x: 'a, b.' }],
    ['move {x...} to {y...}', 'move "a to b" to c', { x: 'a to b', y: 'c' }],
    ['move {x...} to {y...}', 'move how-to-guide to tomato', { x: 'how-to-guide', y: 'tomato' }],
    ['生成{tag}以来的发布说明', '生成v1.2以来的发布说明。', { tag: 'v1.2' }],
    ['生成 {tag} 以来的发布说明', '生成「第一 版」以来的 发布说明', { tag: '第一 版' }],
    ['给{name}发周报', '给张三发周报！', { name: '张三' }],
    ['给{name}发周报', '给欧阳娜娜发周报', { name: '欧阳娜娜' }],
    ['打开{file}', '打开docs/说明.md', { file: 'docs/说明.md' }],
    ['{app}をデプロイ', 'apiをﾃﾞﾌﾟﾛｲ', { app: 'api' }],
    ['{tag}부터 릴리스 노트', 'v1부터 릴리스노트', { tag: 'v1' }],
    ['заметки с {tag}', 'ЗАМЕТКИ С Весны', { tag: 'Весны' }],
    ['größe von {file}', 'GRÖSSE von Straße.txt', { file: 'Straße.txt' }],
    ['qué hay en {dir}', '¿Que\u0301 hay en src?', { dir: 'src' }],
    ['افتح {file}', 'افتح تقرير؟', { file: 'تقرير' }],
  ])('%s takes %j', async (phrase, message, inputs) => {
    const found = await claim(workflow(phrase), message)
    expect([found?.inputs, found?.ambiguous]).toEqual([inputs, false])
  })

  it.each([
    ['notes since {tag}', 'notes since v1 but skip the docs'],
    ['notes since {tag}', 'no notes since v1'],
    ['notes since {tag}', 'notes sincev1'],
    ['notes since {tag}', 'notes since v1,skip'],
    ['notes since {tag}', 'notes since v1;skip'],
    ['notes since {tag}', 'notes since "v1" and "v2"'],
    ['notes since {tag}', 'notes since "v1'],
    ['notes since {tag}', 'notes since --all'],
    ['notes since {tag}', 'notes since?'],
    ['notes since {tag...}', 'notes since --all-tags'],
    ['tag {name}', 'tags'],
    ['tag {name}', 'tag.txt'],
    ['v{version}', 'very'],
    ['go now here', 'go nowhere'],
    ['add {path}', 'add src .'],
    ['copy {a} {b}', 'copy src/a.ts'],
    ['复制{a}{b}', '复制报告'],
    ['发布{tag}', '发布v1但是跳过文档'],
    ['发布{tag}', '发布v1，跳过文档'],
    ['发布{tag}', '发布v1跳过'],
    ['通知{name}', '通知张三和李四'],
    ['通知{name}', '通知张三别来'],
    ['通知{name}', '通知张三明天开会'],
    ['{all...}', 'a phrase that fails its checks'],
  ])('%s refuses %j', async (phrase, message) => {
    expect(await claim(workflow(phrase), message)).toBeUndefined()
  })
})

describe('values', () => {
  it.each(['.', '..', '../..', './', './...', 'src/', 'C++', 'v1..', '.env', "O'Brien", 'https://a.test/?q=1', '🙂'])(
    'keeps all of %s',
    async (x) => {
      expect((await claim(workflow('open {x}'), `open ${x}`))?.inputs).toEqual({ x })
    },
  )

  it.each(['""', "''", '“”', '‘’', '「」', '『』', '``'])('keeps all that is inside %s', async ([open, close]) => {
    const found = await claim(workflow('open {x}'), `open ${open}-it's  A, b.${close}.`)
    expect(found?.inputs).toEqual({ x: "-it's  A, b." })
  })

  it.each<[JsonObject, string, Json | undefined]>([
    [{ enum: ['Staging EU', 'prod'] }, 'staging  eu', 'Staging EU'],
    [{ enum: ['prod'] }, 'production', undefined],
    [{ enum: [1, 2] }, '2', 2],
    [{ enum: ['mb', 'MB'] }, 'MB', 'MB'],
    [{ enum: ['mb', 'MB'] }, 'Mb', undefined],
    [{ pattern: '[A-Z]+-\\d+' }, 'ABC-12.', 'ABC-12'],
    [{ pattern: '[A-Z]+-\\d+' }, 'ABC-12 today', undefined],
    [{ pattern: '.+' }, '-rf', undefined],
    [{ pattern: '(a+)+b' }, 'a'.repeat(60), undefined],
    [{ type: 'integer' }, '－１２', -12],
    [{ type: ['integer', 'null'] }, '12.', 12],
    [{ type: 'integer' }, '1.5', undefined],
    [{ type: 'integer' }, '1 2', undefined],
    [{ type: 'integer' }, '2²', undefined],
    [{ type: 'integer' }, '9007199254740993', undefined],
    [{ type: 'number' }, '-0.25', -0.25],
    [{ type: 'number' }, '1,234', undefined],
    [{ type: 'boolean' }, 'Yes', true],
    [{ type: 'boolean' }, '否', false],
    [{ type: 'boolean' }, 'maybe', undefined],
  ])('%j reads %s as %j', async (x, text, value) => {
    expect((await claim(workflow('set {x}', { x }), `set ${text}`))?.inputs.x).toBe(value)
  })

  it('parts typed slots that touch', async () => {
    const meeting = workflow('{day}{time}开会', { day: { format: 'date' }, time: { format: 'time' } })
    expect((await claim(meeting, '明天下午3点开会'))?.inputs).toEqual({ day: '2026-01-02', time: '15:00:00' })
  })

  it.each<[JsonObject, string, string[]]>([
    [{}, 'milk', []],
    [{}, 'milk but not today', ['x']],
    [{}, '买牛奶但是不要今天', ['x']],
    [{}, '"milk but not today"', []],
    [{}, '"milk" and "eggs"', ['x']],
    [{ pattern: '.+' }, 'milk but not today', ['x']],
    [{ pattern: '.+' }, 'ABC-12', []],
  ])('%j taking %s is loose in %j', async (x, text, looseText) => {
    expect((await claim(workflow('add {x...}', { x }), `add ${text}`))?.looseText).toEqual(looseText)
  })
})

describe('claims', () => {
  it.each([
    ['move {x...} to {y...}', 'move a to b to c'],
    ['diff {range}', 'diff main...'],
  ])('%s is ambiguous for %s', async (phrase, message) => {
    expect((await claim(workflow(phrase), message))?.ambiguous).toBe(true)
  })

  it("is ambiguous only where a workflow's phrases disagree", async () => {
    const inputs = { a: {}, b: {} }
    const agreeing = await claim({ phrases: ['copy {a} {b}', 'Copy {a} {b}!'], inputs }, 'copy x y')
    const disagreeing = await claim({ phrases: ['copy {a} {b}', 'copy {b} {a}'], inputs }, 'copy x y')
    expect([agreeing?.ambiguous, disagreeing?.ambiguous]).toEqual([false, true])
  })

  it('comes from every workflow that fits, with no defaults', async () => {
    const all = [workflow('deploy {x}'), workflow('build {x}'), workflow('deploy api', { x: { default: 'a' } })]
    expect(await createMatcher(all)('deploy api', now)).toEqual([
      { candidate: all[0], inputs: { x: 'api' }, ambiguous: false, looseText: [], standIns: [] },
      { candidate: all[2], inputs: {}, ambiguous: false, looseText: [], standIns: [] },
    ])
  })

  it('stops at the longest message', async () => {
    const longest = 'add '.padEnd(MAX_MESSAGE_LENGTH, 'x ')
    expect(await claim(workflow('add {x...}'), longest)).toMatchObject({ ambiguous: false })
    expect(await claim(workflow('add {x...}'), `${longest}x`)).toBeUndefined()
  })

  it('is ambiguous when there are too many splits to try', async () => {
    const costly = workflow('go {a...} x {b...} x {c...} x {n}', { n: { type: 'integer' } })
    expect(await claim(costly, `go ${'x '.repeat(900)}`)).toMatchObject({ ambiguous: true })
  })
})

describe('properties', () => {
  const settings = { seed: 1, numRuns: 300 }

  it('gives back any quoted text as typed', async () => {
    const text = fc.string({ unit: 'grapheme' }).filter((x) => !x.includes('」') && !/^\p{M}/u.test(x))
    const property = fc.asyncProperty(text, async (x) => {
      const found = await claim(workflow('find {x} now'), `FIND 「${x}」 now!`)
      expect(found).toMatchObject({ inputs: { x }, ambiguous: false, looseText: [] })
    })
    await fc.assert(property, settings)
  })

  it('never lets a word swallow a clause', async () => {
    const word = fc.stringMatching(/^[a-z0-9][a-z0-9./-]{0,8}$/)
    const joint = fc.constantFrom(' ', ',', ';', '，', '。', '\n', '但是')
    const property = fc.asyncProperty(word, joint, word, async (...pieces) => {
      expect(await claim(workflow('since {tag}'), `since ${pieces.join('')}`)).toBeUndefined()
    })
    await fc.assert(property, settings)
  })
})
