import { edit, folder, look, read, run, write } from '../folder.ts'
import { PEOPLE } from '../scene.ts'

const PAGES = ['expenses', 'on-call', 'laptops', 'hiring', 'backups', 'code-review', 'parking', 'security']
const TITLES = [
  'Meet the New Office',
  'Summer Hours',
  'How We Plan',
  'Badge Readers Replaced',
  'A Quieter Pager',
  'Lunch Talks Return',
  'Travel Rules in Brief',
  'Welcome Interns',
]

export const handbook = [
  folder('draft-announcement', (s) => {
    const [title, author] = [s.own(TITLES), s.pick(PEOPLE)]
    const path = `news/${s.day(0)}-${title.toLowerCase().replaceAll(' ', '-')}.md`
    const text = `---\ntitle: ${title}\nauthor: ${author}\ndraft: true\n---\n`
    return {
      say: [`Start a news post "${title}" by ${author}`, `以${author}的名义起草一篇公告，标题是“${title}”`],
      files: { 'news/2024-05-02-hello.md': '---\ntitle: Hello\n---\n' },
      steps: [write(path, text)],
      after: { [path]: text },
    }
  }),
  folder('mark-reviewed', (s) => {
    const [name, last, owner] = [s.own(PAGES), s.day(-s.int(90, 400)), s.pick(PEOPLE)]
    const [path, tags] = [`pages/${name}.md`, s.int(0, 1) ? 'audience: everyone\n' : '']
    const page = (date: string) => `---\nowner: ${owner}\n${tags}reviewed: ${date}\n---\n\nAsk the owner first.\n`
    return {
      say: [`Mark the ${name} page as reviewed today and commit`, `I've just checked ${name}, stamp it and commit`],
      files: { [path]: page(last) },
      steps: [
        read(path),
        edit(path, `reviewed: ${last}`, `reviewed: ${s.day(0)}`),
        run(`git commit -q -m 'Review ${name}' ${path}`),
      ],
      after: { [path]: page(s.day(0)), 'refs/heads/main': `Review ${name} ${path}` },
    }
  }),
  folder('retire-owned-pages', (s) => {
    const [owner, other] = s.shuffle(PEOPLE) as [string, string]
    const names = s.shuffle(PAGES)
    const owned = names.slice(0, s.own([2, 3, 1, 4, 2, 1, 3, 2])).sort()
    const page = (name: string) => `owner: ${owned.includes(name) ? owner : other}\n\nAll about ${name}.\n`
    return {
      say: [`Move every page that ${owner} owns to retired/`],
      files: { 'retired/.keep': '', ...Object.fromEntries(names.map((name) => [`pages/${name}.md`, page(name)])) },
      steps: [
        look(`grep -l 'owner: ${owner}' pages/*.md`),
        ...owned.map((name) => run(`git mv pages/${name}.md retired/${name}.md`)),
      ],
      after: Object.fromEntries(
        owned.flatMap((name): [string, string | null][] => [
          [`pages/${name}.md`, null],
          [`retired/${name}.md`, page(name)],
        ]),
      ),
    }
  }),
]
