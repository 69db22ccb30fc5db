// Chores that change files which are already there.
import { defineChore } from '../chore.ts'
import { json } from '../repo.ts'
import { PAGES, PEOPLE, versionIn } from './common.ts'

const SERVICES = ['api', 'billing', 'mailer', 'search', 'worker']
const RENAMINGS: [from: string, to: string][] = [
  ['getUser', 'fetchUser'],
  ['fmtDate', 'formatDate'],
  ['calcTax', 'computeTax'],
  ['mkId', 'createId'],
  ['sendMail', 'sendEmail'],
  ['chkAuth', 'checkAuth'],
  ['toCsv', 'encodeCsv'],
  ['sumUp', 'total'],
]
const FUNCTIONS = RENAMINGS.map(([from]) => from)

const sortKeys = (object: object): object =>
  Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)))

const deployment = (name: string, replicas: number): string =>
  `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\nspec:\n  replicas: ${replicas}\n  template:\n    spec:\n      containers:\n        - name: ${name}\n          image: registry.example.com/${name}:stable\n`

export const bumpVersion = defineChore<string>({
  name: 'bump-version',
  files: {
    'package.json': json({ name: 'tally', version: '1.4.0', type: 'module', dependencies: { kleur: '^4.1.5' } }),
    'src/version.js': "export const VERSION = '1.4.0'\n",
    'src/cli.js': "import { VERSION } from './version.js'\n\nconsole.log(`tally ${VERSION}`)\n",
    'README.md': '# tally\n\nCounts things.\n\n```sh\nnpm install tally@1.4.0\n```\n',
  },
  cases: ['1.4.1', '1.5.0', '1.5.1', '2.0.0', '2.0.1', '2.1.0', '2.10.0', '3.0.0'],
  ask: (version) => `bump the version to ${version}`,
  reword: (version) => `set our version number to ${version}`,
  trap: 'bump the version to whatever',
  solve(repo, version) {
    const old = versionIn(repo)
    for (const path of ['package.json', 'src/version.js', 'README.md']) repo.edit(path, old, version)
  },
})

export const changelogEntry = defineChore<[section: string, text: string]>({
  name: 'changelog-entry',
  files: {
    'CHANGELOG.md':
      '# Changelog\n\nNew entries go at the end of their list.\n\n## Unreleased\n\n### Added\n\n- Dark theme\n\n### Fixed\n\n- Crash on empty input\n\n## 0.3.0\n\n### Added\n\n- CSV export\n\n### Fixed\n\n- Wrong totals in reports\n',
    'README.md': '# Reports\n',
  },
  cases: [
    ['Fixed', 'Slow start on Windows'],
    ['Added', 'Keyboard shortcuts'],
    ['Fixed', 'Lost drafts after a reload'],
    ['Added', 'Export to PDF'],
    ['Fixed', 'Broken links in emails'],
    ['Added', 'A weekly summary'],
    ['Fixed', 'Prices over $1,000 & refunds'],
    ['Added', "Support for users' time zones"],
  ],
  ask: ([section, text]) => `add a changelog entry under ${section}: "${text}"`,
  reword: ([section, text]) => `note "${text}" in the changelog's ${section} section`,
  trap: 'do not add a changelog entry under Fixed: "Typos"',
  solve: (repo, [section, text]) =>
    repo.edit('CHANGELOG.md', new RegExp(`### ${section}\\n\\n(?:- .*\\n)+`), (list) => `${list}- ${text}\n`),
})

export const translation = defineChore<[key: string, en: string, de: string]>({
  name: 'translation',
  files: {
    'README.md': '# Shop\n\nTexts are in locales/, with their keys sorted.\n',
    'locales/en.json': json({
      'cart.empty': 'Your cart is empty',
      'login.title': 'Sign in',
      'order.thanks': 'Thank you',
    }),
    'locales/de.json': json({
      'cart.empty': 'Ihr Warenkorb ist leer',
      'login.title': 'Anmelden',
      'order.thanks': 'Vielen Dank',
    }),
  },
  cases: [
    ['cart.total', 'Total', 'Summe'],
    ['search.hint', 'Find a product', 'Produkt suchen'],
    ['login.forgot', 'Forgot it?', 'Vergessen?'],
    ['account.close', 'Close account', 'Konto schließen'],
    ['order.cancel', 'Cancel order', 'Bestellung stornieren'],
    ['wish.add', 'Save for later', 'Für später merken'],
    ['about.title', 'About us', 'Über uns'],
    ['help.call', "We're here", 'Wir sind da'],
  ],
  ask: ([key, en, de]) => `add translation ${key}: "${en}" in English, "${de}" in German`,
  reword: ([key, en, de]) => `new i18n key ${key}, en "${en}", de "${de}"`,
  trap: 'add translation login.title: "Sign in" in English, "Anmelden" in German',
  solve(repo, [key, en, de]) {
    repo.json('locales/en.json', (texts) => sortKeys({ ...texts, [key]: en }))
    repo.json('locales/de.json', (texts) => sortKeys({ ...texts, [key]: de }))
  },
})

export const scale = defineChore<[name: string, count: number, env: string]>({
  name: 'scale',
  files: Object.fromEntries(
    ['staging', 'production'].flatMap((env, e) =>
      SERVICES.map((name, i) => [`k8s/${env}/${name}.yaml`, deployment(name, 1 + e + (i % 3))]),
    ),
  ),
  cases: [
    ['api', 6, 'production'],
    ['worker', 4, 'staging'],
    ['search', 8, 'production'],
    ['mailer', 5, 'staging'],
    ['billing', 7, 'production'],
    ['api', 3, 'staging'],
    ['worker', 12, 'production'],
    ['search', 0, 'staging'],
  ],
  ask: ([name, count, env]) => `set ${name} to ${count} replicas in the ${env} manifests`,
  reword: ([name, count, env]) => `${env} ${name} should have ${count} replicas, update the yaml`,
  trap: 'set payments to 4 replicas in the production manifests',
  solve: (repo, [name, count, env]) => repo.edit(`k8s/${env}/${name}.yaml`, /replicas: \d+/, `replicas: ${count}`),
})

export const renameFunction = defineChore<[from: string, to: string]>({
  name: 'rename-function',
  files: {
    'src/util.js': `${FUNCTIONS.map((name) => `export function ${name}(value) {\n  return value\n}\n`).join('\n')}\nexport const toCsvRow = (row) => row.join(',')\n`,
    ...Object.fromEntries(
      [0, 1, 2].map((file) => {
        const used = FUNCTIONS.filter((_, i) => i % 3 === file || i % 4 === file)
        return [
          `src/${['orders', 'reports', 'jobs/nightly'][file]}.js`,
          `import { ${used.join(', ')} } from '${file === 2 ? '..' : '.'}/util.js'\n\nexport function run(input) {\n${used.map((name) => `  ${name}(input)\n`).join('')}}\n`,
        ]
      }),
    ),
  },
  cases: RENAMINGS,
  ask: ([from, to]) => `rename the function ${from} to ${to}`,
  reword: ([from, to]) => `${from} should be called ${to} everywhere`,
  trap: 'rename the function noSuchThing to something',
  solve: (repo, [from, to]) => repo.sh(`grep -rlw ${from} src | xargs sed -i 's/\\b${from}\\b/${to}/g'`),
})

export const errorCode = defineChore<[name: string, text: string]>({
  name: 'error-code',
  files: {
    'errors/codes.go':
      'package errors\n\nconst (\n\tErrNotFound = 1001\n\tErrForbidden = 1002\n)\n\nvar messages = map[int]string{\n\tErrNotFound: "Not found",\n\tErrForbidden: "Forbidden",\n}\n',
    'docs/errors.md':
      '# Errors\n\n| Code | Name | Message |\n|---|---|---|\n| 1001 | ErrNotFound | Not found |\n| 1002 | ErrForbidden | Forbidden |\n\nCodes are never reused. This folder is not run through gofmt.\n',
  },
  cases: [
    ['ErrTimeout', 'Timed out'],
    ['ErrQuota', 'Quota exceeded'],
    ['ErrLocked', 'The record is locked'],
    ['ErrExpired', 'The link has expired'],
    ['ErrTooLarge', 'File too large'],
    ['ErrOffline', 'Service offline'],
    ['ErrConflict', "Someone else's change came first"],
    ['ErrGone', 'Deleted'],
  ],
  ask: ([name, text]) => `add error ${name} with the message "${text}"`,
  reword: ([name, text]) => `we need a new error code, ${name}: "${text}"`,
  trap: 'add error ErrForbidden with the message "Forbidden"',
  solve(repo, [name, text]) {
    const code = Math.max(...(repo.read('errors/codes.go').match(/\d{4}/g) ?? []).map(Number)) + 1
    repo.edit('errors/codes.go', '\n)\n', `\n\t${name} = ${code}\n)\n`)
    repo.edit('errors/codes.go', '\n}\n', `\n\t${name}: "${text}",\n}\n`)
    repo.edit('docs/errors.md', '\n\nCodes', `\n| ${code} | ${name} | ${text} |\n\nCodes`)
  },
})

export const teamMember = defineChore<[who: string, team: string]>({
  name: 'team-member',
  files: {
    'access/teams.yaml':
      '# Members are kept in alphabetical order.\nteams:\n  data:\n    lead: mia\n    members:\n      - kim\n      - mia\n  platform:\n    lead: ola\n    members:\n      - cal\n      - ola\n  web:\n    lead: ivy\n    members:\n      - ivy\n      - tom\n',
  },
  cases: [
    ['ana', 'platform'],
    ['zed', 'data'],
    ['lee', 'web'],
    ['dan', 'platform'],
    ['bea', 'data'],
    ['uma', 'web'],
    ['kim', 'platform'],
    ['lou', 'data'],
  ],
  ask: ([who, team]) => `add ${who} to the ${team} team`,
  reword: ([who, team]) => `${who} is joining ${team}`,
  trap: 'add tom to the web team',
  solve: (repo, [who, team]) =>
    repo.edit(
      'access/teams.yaml',
      new RegExp(`(  ${team}:\\n.*\\n    members:\\n)((?:      - .*\\n)+)`),
      (_, head, list) => head + [...list.split(/(?<=\n)/), `      - ${who}\n`].sort().join(''),
    ),
})

export const removeFlag = defineChore<string>({
  name: 'remove-flag',
  files: {
    'config/flags.json': json(Object.fromEntries(PAGES.map((page, i) => [`new_${page}`, i % 2 === 0]))),
    'docs/flags.md': `# Flags\n\n| Flag | Owner |\n|---|---|\n${PAGES.map((page, i) => `| new_${page} | ${PEOPLE[i % 8]} |\n`).join('')}`,
    'src/flags.js':
      "import flags from '../config/flags.json' with { type: 'json' }\n\nexport const isOn = (name) => flags[name] === true\n",
  },
  cases: ['config', 'install', 'plugins', 'faq', 'support', 'api', 'usage', 'limits'].map((page) => `new_${page}`),
  ask: (flag) => `remove the ${flag} flag`,
  reword: (flag) => `get rid of feature flag ${flag}`,
  trap: 'remove the new_nothing flag',
  solve(repo, flag) {
    repo.json('config/flags.json', ({ [flag]: _removed, ...others }) => others)
    repo.edit('docs/flags.md', new RegExp(`\\| ${flag} .*\\n`), '')
  },
})
