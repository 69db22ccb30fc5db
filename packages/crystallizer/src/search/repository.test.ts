import { describe, expect, test } from 'vitest'
import { type Files, type Call, type Turn, BACK, read, grep, edit, run, teach } from './testing.ts'

const NAMES = ['alice', 'bob', 'carol']
const each = (make: (name: string, at: number) => Turn): Promise<string> => teach(NAMES.map(make))

describe('a name that is taken out of files', () => {
  const code = (name: string, file: string): Files => ({
    'util.js': `let ${name}\n`,
    [file]: `use(${name})\n${name}()\n`,
  })
  test.each<[string, (name: string, file: string) => Call[]]>([
    ['edit', (name, file) => [grep(name), edit('util.js', name, `${name}2x`), edit(file, name, `${name}2x`, true)]],
    [
      'sed',
      (name, file) => [`grep -rl ${name} .`, `grep -rn ${name} .`, `sed -i 's/${name}/${name}2x/g' util.js ${file}`],
    ],
  ])('by %s is left in none', async (_, calls) => {
    const workflow = await each((name) => ({
      request: `suffix the function ${name}`,
      files: code(name, 'a.js'),
      calls: calls(name, 'a.js'),
    }))
    const on = (more: Files) => run(workflow, 'suffix the function dan', { ...code('dan', 'a.js'), ...more })

    expect(await on({})).toEqual(code('dan2x', 'a.js'))
    expect([BACK, { ...code('dan2x', 'a.js'), 'b.js': 'dan2x()\n' }]).toContainEqual(await on({ 'b.js': 'dan()\n' }))
  })

  const flags = (...names: string[]): Files => ({
    'f.json': `{\n${names.map((name, at) => `  "${name}": ${at}`).join(',\n')}\n}\n`,
  })
  test.each<[string, (name: string, at: number) => Call]>([
    ['edit', (name, at) => edit('f.json', `  "${name}": ${at},\n`, '')],
    ['sed', (name) => `sed -i '/"${name}"/d' f.json`],
  ])('by %s leaves no comma behind', async (_, call) => {
    const workflow = await each((name, at) => ({
      request: `drop the ${name} flag`,
      files: flags(...NAMES, 'zed'),
      calls: [read('f.json'), call(name, at)],
    }))

    expect(await run(workflow, 'drop the dan flag', flags('dan', 'eve'))).toEqual({ 'f.json': '{\n  "eve": 1\n}\n' })
    expect(await run(workflow, 'drop the eve flag', flags('dan', 'eve'))).toBe(BACK)
  })
})

describe('a name that is there already', () => {
  const list = (at: number): string => `# users\n${['root', ...NAMES.slice(0, at)].join('\n')}\n`
  test.each<[string, (name: string, at: number) => Call[]]>([
    ['>>', (name) => [`echo ${name} >> users.txt`]],
    ['tee', (name) => [`echo ${name} | tee -a users.txt`]],
    ['sed', (name) => [`sed -i '$a ${name}' users.txt`]],
    ['edit', (name) => [edit('users.txt', '# users\n', `# users\n${name}\n`)]],
    ['write', (name, at) => [read('users.txt'), ['write', { file_path: 'users.txt', content: list(at + 1) }]]],
  ])('is not added again by %s', async (_, calls) => {
    const workflow = await each((name, at) => ({
      request: `add ${name} as a user`,
      files: { 'users.txt': list(at) },
      calls: calls(name, at),
    }))
    const files = { 'users.txt': '# users\ndaniel\neve\n' }

    expect(await run(workflow, 'add dan as a user', files)).toEqual({ 'users.txt': expect.stringMatching(/^dan$/m) })
    expect(await run(workflow, 'add eve as a user', files)).toBe(BACK)
  })

  test('gets no second numbered file', async () => {
    const notes = (...names: string[]): Files =>
      Object.fromEntries(['intro', 'scope', ...names].map((name, at) => [`adr/${at + 11}-${name}.md`, '']))
    const workflow = await each((name, at) => ({
      request: `decide on ${name}`,
      files: notes(...NAMES.slice(0, at)),
      calls: ['ls adr', ['write', { file_path: `adr/${at + 13}-${name}.md`, content: '' }]],
    }))

    expect(await run(workflow, 'decide on dan', notes('eve'))).toEqual(notes('eve', 'dan'))
    expect(await run(workflow, 'decide on eve', notes('eve'))).toBe(BACK)
  })
})

test('one line in every turn is no sign that the highest of several is meant', async () => {
  const workflow = await each((name, at) => ({
    request: `expose ${name}`,
    files: { [`${name}.env`]: `PORT=${8100 + at * 37}\n` },
    calls: [`grep PORT ${name}.env`, `echo ${8100 + at * 37} > ${name}.port`],
  }))

  expect(await run(workflow, 'expose dan', { 'dan.env': 'PORT=8533\n' })).toMatchObject({ 'dan.port': '8533\n' })
  expect(await run(workflow, 'expose dan', { 'dan.env': 'ADMIN_PORT=9000\nPORT=8533\n' })).toBe(BACK)
})

describe('in a repository', () => {
  const setup = (more = ''): Files => ({
    'setup.sh': `git init -qb work; git config user.name A; git config user.email a@example.com; git add .; git commit -qm Start; ${more}`,
  })
  const manifest = (version: string): Files => ({
    'package.json': `{\n  "version": "${version}",\n  "repository": { "type": "git" },\n  "keyword": "tag"\n}\n`,
    ...setup(),
  })
  const VERSIONS = ['1.0.0', '1.2.0', '2.0.1', '15.0.0']

  test.each(['bump the version to', 'release'])(
    '"%s X" is learned, whatever words package.json holds',
    async (words) => {
      const workflow = await each((_, at) => {
        const [old = '', next = ''] = VERSIONS.slice(at)
        const calls = [
          read('package.json'),
          edit('package.json', old, next),
          `git commit -am "Release ${next}" && git tag v${next}`,
        ]
        return { request: `${words} ${next}`, files: manifest(old), calls }
      })

      expect(workflow).toContain('git commit -am "Release ${{ inputs.version }}" && git tag v${{ inputs.version }}')
      expect(await run(workflow, `${words} 15.0.1`, manifest('15.0.0'))).toEqual(manifest('15.0.1'))
    },
  )

  test('a chore with no slot stays on the branch that it was learned on', async () => {
    const files = (more = '') => setup(`git init -q --bare .git/far; git remote add origin .git/far; ${more}`)
    const workflow = await each(() => ({ request: 'push', files: files(), calls: ['git push -q origin work'] }))

    expect(await run(workflow, 'push', files())).not.toBe(BACK)
    expect(await run(workflow, 'push', files('git switch -qc other'))).toBe(BACK)
  })

  test('a commit of named files does not go on when others have changed', async () => {
    const files = (more = '') => ({ 'a.txt': '', ...setup(`echo work > a.txt; ${more}`) })
    const messages = ['Fix the first thing', 'Tidy up a little', 'Say what it does']
    const workflow = await each((_, at) => ({
      request: 'commit',
      files: files(),
      calls: [`git add a.txt && git commit -m "${messages[at]}"`],
    }))

    expect(await run(workflow, 'commit', files())).not.toBe(BACK)
    expect(await run(workflow, 'commit', files('echo more > b.txt'))).toBe(BACK)
  })
})

describe('style makes no difference', () => {
  const build = { 'build.sh': 'echo built > "$1.out"; seq 30' }
  test.each([
    ['how much output was shown', ['@ | tail -5', '@ 2>&1 | tail -n 20', '@']],
    ['what was looked at afterwards', ['@ && ls', 'ls; @; cat *.out', '@ && echo done']],
    ['a fourth turn that went its own way', ['@', '@', '@', 'for n in #; do bash build.sh $n; done']],
    ['all but two going their own ways', ['echo built > #.out', '@', 'printf "built\\n" | tee #.out', '@']],
  ])('%s', async (_, styles) => {
    const turns = styles.map((style, at): Turn => {
      const name = [...NAMES, 'dora'][at] ?? ''
      return {
        request: `build ${name}`,
        files: build,
        calls: [style.replace('@', 'bash build.sh #').replace('#', name)],
      }
    })

    expect(await run(await teach(turns), 'build eve', build)).toEqual({ ...build, 'eve.out': 'built\n' })
  })

  test('how much an edit quoted, and the rest of its line is never lost', async () => {
    const files = (version: string, flag = '') => ({ 'README.md': `# Tally\nnpm install ${flag}tally@${version}\n` })
    const workflow = await each((_, at) => {
      const [old, next] = [`1.${at}.0`, `1.${at + 1}.0`]
      const quoted = ['', 'tally@', 'install tally@'][at]
      return {
        request: `document ${next}`,
        files: files(old),
        calls: [read('README.md'), edit('README.md', quoted + old, quoted + next)],
      }
    })

    expect(await run(workflow, 'document 2.0.0', files('1.9.0'))).toEqual(files('2.0.0'))
    expect([BACK, files('2.0.0', '-g ')]).toContainEqual(await run(workflow, 'document 2.0.0', files('1.9.0', '-g ')))
  })

  test('but a test before a write is kept', async () => {
    const workflow = await each((name, at) => ({
      request: `seal ${name}`,
      files: { [name]: 'ready' },
      calls: [`grep -q ready ${name} && touch ${name}.sealed && ${['ls', 'pwd', 'echo ok'][at]}`],
    }))

    expect(await run(workflow, 'seal dan', { dan: 'ready' })).toHaveProperty(['dan.sealed'])
    expect(await run(workflow, 'seal dan', { dan: 'draft' })).toBe(BACK)
  })

  test('and a turn that did something else rules the workflow out', async () => {
    const calls = (name: string, at: number) => [at === 2 ? `echo other > ${name}.out` : `bash build.sh ${name}`]

    expect(await each((name, at) => ({ request: `build ${name}`, files: build, calls: calls(name, at) }))).toMatch(
      /^Declined/,
    )
  })
})

test('a request that only points at something is declined', async () => {
  const workflow = await each(() => ({ request: 'delete it', files: { 'a.txt': '' }, calls: ['rm a.txt'] }))

  expect(workflow).toMatch(/^Declined: What the request points at/)
})

test('a command keeps the redirection of its errors', async () => {
  const workflow = await each((name) => ({
    request: `list ${name}`,
    files: {},
    calls: [`bash -c 'echo No such file >&2' > ${name}.log 2>&1`],
  }))

  expect(await run(workflow, 'list dan', {})).toEqual({ 'dan.log': expect.stringContaining('No such file') })
})

describe('a chore that only reads', () => {
  const files = { 't.csv': NAMES.flatMap((name, at) => Array(at + 2).fill(`${name},open\n`)).join('') }
  const asking = (request: string, answer: string) =>
    each((name, at) => ({
      request: request.replace('@', name),
      files,
      calls: [`grep -c ${name},open t.csv`],
      answer: answer.replace('@', name).replace('#', at === 1 ? `**${at + 2}**` : String(at + 2)),
    }))

  test('answers with what it read', async () => {
    const workflow = await asking('how many open tickets does @ have?', '@ has # open tickets.')

    expect(workflow).toContain('reply: ${{ inputs.name }} has ${{ steps.grep.stdout }} open tickets.')
    expect(await run(workflow, 'how many open tickets does everyone have?', files)).toBe(BACK)
  })

  test.each([
    ['how many open tickets does @ have?', '@ has # open tickets, which is fine.'],
    ['is @ busy?', '@ is busy: #.'],
    ['how many open tickets does @ have?', '@ has open tickets.'],
  ])('is declined where "%s" gets "%s"', async (request, answer) => {
    expect(await asking(request, answer)).toMatch(/^Declined: The agent changed nothing/)
  })
})

test('a simple chore is a short file that says what it did', async () => {
  const workflow = await each((name) => ({
    request: `please archive the ${name} log`,
    files: { [`logs/${name}.log`]: 'ran' },
    calls: [`mkdir -p archive && mv logs/${name}.log archive/${name}-2026-03-12.log`],
  }))

  expect(workflow.split('\n').length).toBeLessThan(15)
  expect(workflow).toContain('atomic: true')
  expect(workflow).toMatch(/^reply: Moved logs\/\$\{\{ inputs.log \}\}.log to archive\//m)
  expect(await run(workflow, 'archive the api log', { 'logs/api.log': 'x' })).toEqual({
    'archive/api-2026-03-12.log': 'x',
  })
})

test('a check that two files still agree names them', async () => {
  const workflow = await teach(
    [
      ['1.4.0', '1.4.1'],
      ['1.4.1', '1.5.0'],
      ['1.5.0', '2.2.7'],
    ].map(([old, next]) => ({
      request: `bump the version to ${next}`,
      files: { 'package.json': `{ "version": "${old}" }\n`, 'README.md': `npm install tally@${old}\n` },
      calls: [read('package.json'), read('README.md'), `sed -i 's/${old}/${next}/' package.json README.md`],
    })),
  )
  expect(workflow).toContain('and differ now. They read package.json, README.md.\n')
})
