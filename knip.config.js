// What `npm run lint` needs to know in order to find unused files, exports and dependencies.

const PRIVATE = ['host-kit', 'shell', 'snapshots', 'workflow', 'crystallizer']
/** Nothing outside the repository can import a private package, so each of its exports must have a caller here. */
const PRIVATE_PACKAGE = { includeEntryExports: true }

export default {
  // A type that names a parameter or a result is exported with it, whether or not a caller spells it out.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // DSH supplies its own packages and React at run time, so the plugins name those as optional peers or not at all.
  rules: { optionalPeerDependencies: 'off' },
  ignoreDependencies: ['@deepseek-ai/.*', 'react'],
  ignoreBinaries: ['just', 'micromamba', 'openssl'],
  workspaces: {
    '.': {
      entry: ['scripts/docs/links.ts', 'scripts/pack/main.ts', 'scripts/release/*.ts', 'vitest.unit.config.ts'],
      project: ['scripts/**', '*.{mjs,ts}'],
      // scripts/tasks.mjs starts these.
      ignoreDependencies: ['dependency-cruiser', 'oxfmt', 'oxlint'],
    },
    ...Object.fromEntries(PRIVATE.map((name) => [`packages/${name}`, PRIVATE_PACKAGE])),
    'packages/*': {
      // What tsup builds.
      entry: [
        'src/{index,core,bin,plugin,choose-home,export-trace,sweep,sockets-inside,ptc-worker}.ts',
        'src/**/browser/{client,editor-entry}.ts',
        'src/workflow/index.ts',
        'src/**/*.test.ts',
        'examples/*',
      ],
      // host-kit's store, which each plugin inlines, loads it.
      ignoreDependencies: ['better-sqlite3', '@types/better-sqlite3'],
    },
    'packages/composition': {
      entry: ['src/{index,client,compile-cache}.ts', 'src/*.test.ts'],
      // Its members, whose tarballs it carries.
      ignoreDependencies: ['@crystra/.*'],
    },
    qualify: {
      entry: [
        '{start,studio}.ts',
        'bench/*.ts',
        'kills/{main,programs/*}.ts',
        'repo-chores/{main,record}.ts',
        'repo-chores/chores/*.ts',
      ],
      // The peers are installed only for the benchmark, from a manifest of their own.
      ignore: ['bench/peers/**'],
    },
  },
}
