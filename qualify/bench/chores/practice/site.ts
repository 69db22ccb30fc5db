import { edit, folder, look, read, run, write } from '../folder.ts'
import { times } from '../scene.ts'

const HEADINGS = [
  'Use Postgres',
  'Split the API',
  'Drop Redis',
  'Adopt Rust',
  'Pin all images',
  'Log as JSON',
  'Sign builds',
  'Go static',
]

export const site = [
  folder('number-a-decision', (s) => {
    const [title, count] = [s.own(HEADINGS), s.own([3, 9, 5, 12, 2, 7, 10, 4])]
    const file = (number: number, slug: string) => `decisions/${String(number).padStart(4, '0')}-${slug}.md`
    const [path, text] = [
      file(count + 1, title.toLowerCase().replaceAll(' ', '-')),
      `# ${title}\n\nProposed on ${s.day(0)}.\n`,
    ]
    return {
      say: [`Start a decision record titled "${title}"`],
      files: Object.fromEntries(
        times(count, (i) => [file(i + 1, s.pick(['naming', 'hosting', 'code-review'])), 'Accepted.\n']),
      ),
      steps: [look('ls decisions'), write(path, text)],
      after: { [path]: text },
    }
  }),
  folder('change-setting', (s) => {
    const keys = ['workers', 'timeout', 'retries', 'pool_size']
    const [stage, key, value] = [s.pick(['staging', 'production', 'preview']), s.own(keys), s.int(50, 400)]
    const old = Object.fromEntries(keys.map((name) => [name, s.int(1, 49)]))
    const text = (values: Record<string, number>) => keys.map((name) => `${name} = ${values[name]}\n`).join('')
    const path = `config/${stage}.ini`
    return {
      say: [`Set ${key} to ${value} on ${stage} and commit`, `In ${stage}, make ${key} ${value}, then commit it`],
      files: { [path]: text(old) },
      steps: [
        read(path),
        edit(path, `${key} = ${old[key]}`, `${key} = ${value}`),
        run(`git commit -qam 'Tune ${key} on ${stage}'`),
      ],
      after: { [path]: text({ ...old, [key]: value }), 'refs/heads/main': `Tune ${key} on ${stage} ${path}` },
    }
  }),
]
