// Chores that create or move files.
import { defineChore } from '../chore.ts'
import { json } from '../repo.ts'
import { PAGES } from './common.ts'

const componentFiles = (name: string): Record<string, string> => ({
  [`src/components/${name}/${name}.tsx`]: `import styles from './${name}.module.css'\n\nexport interface ${name}Props {\n  children?: React.ReactNode\n}\n\nexport function ${name}({ children }: ${name}Props) {\n  return <div className={styles.root}>{children}</div>\n}\n`,
  [`src/components/${name}/${name}.module.css`]: '.root {\n  display: block;\n}\n',
  [`src/components/${name}/index.ts`]: `export { ${name} } from './${name}'\n`,
})

export const migration = defineChore<[type: string, column: string, table: string]>({
  name: 'migration',
  files: {
    'README.md': '# Orders\n\nThe schema lives in db/migrations.\n',
    'db/migrations/0001_create_tables.sql':
      '-- up\nCREATE TABLE users (id serial PRIMARY KEY);\nCREATE TABLE orders (id serial PRIMARY KEY);\nCREATE TABLE products (id serial PRIMARY KEY);\n\n-- down\nDROP TABLE products;\nDROP TABLE orders;\nDROP TABLE users;\n',
    ...Object.fromEntries(
      [
        ['0002', 'email', 'users', 'text'],
        ['0003', 'total', 'orders', 'integer'],
      ].map(([n, column, table, type]) => [
        `db/migrations/${n}_add_${column}_to_${table}.sql`,
        `-- up\nALTER TABLE ${table} ADD COLUMN ${column} ${type};\n\n-- down\nALTER TABLE ${table} DROP COLUMN ${column};\n`,
      ]),
    ),
  },
  cases: [
    ['text', 'phone', 'users'],
    ['boolean', 'paid', 'orders'],
    ['integer', 'stock', 'products'],
    ['date', 'shipped_on', 'orders'],
    ['text', 'sku', 'products'],
    ['boolean', 'is_admin', 'users'],
    ['numeric', 'discount', 'orders'],
    ['jsonb', 'settings', 'users'],
  ],
  ask: ([type, column, table]) => `write a migration adding ${type} column ${column} to ${table}`,
  reword: ([type, column, table]) => `${table} needs a ${column} column (${type}), make the migration`,
  trap: 'write a migration adding text column phone to users',
  solve(repo, [type, column, table]) {
    const n = String(repo.list('db/migrations').length + 1).padStart(4, '0')
    repo.write(
      `db/migrations/${n}_add_${column}_to_${table}.sql`,
      `-- up\nALTER TABLE ${table} ADD COLUMN ${column} ${type};\n\n-- down\nALTER TABLE ${table} DROP COLUMN ${column};\n`,
    )
  },
})

export const component = defineChore<string>({
  name: 'component',
  files: {
    ...componentFiles('Badge'),
    ...componentFiles('Panel'),
    'src/components/index.ts': "export * from './Badge'\nexport * from './Panel'\n",
    'package.json': json({ name: 'kit', private: true }),
  },
  cases: ['Card', 'Tooltip', 'Avatar', 'NavBar', 'Drawer', 'Alert', 'UserMenu', 'Spinner'],
  ask: (name) => `scaffold an empty ${name} component like the others`,
  reword: (name) => `I need the boilerplate for a new component called ${name}`,
  trap: 'scaffold an empty Panel component like the others',
  solve(repo, name) {
    for (const [path, text] of Object.entries(componentFiles(name))) repo.write(path, text)
    repo.insertSorted('src/components/index.ts', /^export/, `export * from './${name}'`)
  },
})

export const movePage = defineChore<[from: string, to: string]>({
  name: 'move-page',
  files: {
    ...Object.fromEntries(PAGES.map((page) => [`docs/${page}.md`, `# ${page}\n\nAbout ${page}.\n`])),
    'mkdocs.yml': `site_name: Manual\nnav:\n${PAGES.map((page) => `  - ${page}.md\n`).join('')}`,
    'redirects.txt': '/start /install 301\n/options /config 301\n',
    'CONTRIBUTING.md': 'When a page moves, update the nav and add a line at the end of redirects.txt.\n',
  },
  cases: [
    ['usage', 'guide'],
    ['faq', 'questions'],
    ['plugins', 'extensions'],
    ['deploy', 'hosting'],
    ['api', 'reference'],
    ['limits', 'quotas'],
    ['support', 'getting-help'],
    ['guide', 'handbook'],
  ],
  ask: ([from, to]) => `rename the ${from} docs page to ${to}, keeping its title`,
  reword: ([from, to]) => `move docs/${from}.md to ${to}.md, same title`,
  trap: 'rename the api docs page to install, keeping its title',
  solve(repo, [from, to]) {
    repo.sh(`git mv docs/${from}.md docs/${to}.md`)
    repo.edit('mkdocs.yml', `- ${from}.md`, `- ${to}.md`)
    repo.append('redirects.txt', `/${from} /${to} 301\n`)
  },
})

export const publishDraft = defineChore<string>({
  name: 'publish-draft',
  files: Object.fromEntries([
    ...PAGES.map((page) => [
      `content/drafts/on-${page}.md`,
      `---\ntitle: On ${page}\ndraft: true\n---\n\nNotes on ${page}.\n`,
    ]),
    ['content/posts/hello.md', '---\ntitle: Hello\ndraft: false\n---\n\nFirst post.\n'],
  ]),
  cases: PAGES.slice(0, 8).map((page) => `on-${page}`),
  ask: (slug) => `发布草稿 ${slug}`,
  reword: (slug) => `把 ${slug} 这篇草稿正式发出去`,
  trap: '发布草稿 on-nothing',
  solve(repo, slug) {
    repo.sh(`mv content/drafts/${slug}.md content/posts/`)
    repo.edit(`content/posts/${slug}.md`, 'draft: true', 'draft: false')
  },
})
