// The layout that docs/reference/architecture.md describes, as rules that `npm run lint` checks.

const EXECUTION = 'packages/crystra-execution/src'
const CRYSTALLIZER = 'packages/crystallizer/src'
const TESTS = String.raw`\.test\.ts$|/testing\.ts$`

/**
 * Each line may import only the lines below it, so the folders of one line do not import each other.
 * @param {string} name
 * @param {string} base
 * @param {string[][]} lines
 */
function layers(name, base, lines) {
  return lines.flatMap((line, depth) =>
    line.flatMap((folder) => {
      const forbidden = [...lines.slice(0, depth).flat(), ...line.filter((other) => other !== folder)]
      if (forbidden.length === 0) return []
      return {
        name,
        comment: `${folder} may import only what is below it in: ${lines.map((each) => each.join(' ')).join(' > ')}`,
        severity: 'error',
        from: { path: `^${base}/${folder}/` },
        to: { path: `^${base}/(?:${forbidden.join('|')})/` },
      }
    }),
  )
}

const PLUGINS = ['crystra-execution', 'runtime-kit', 'session-coordinator', 'work-charter', 'csp-runtime', 'temporal']

export default {
  forbidden: [
    {
      name: 'no-cycle-across-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^packages/[^/]+/src/' },
      to: { circular: true },
    },
    {
      name: 'only-dsh-imports-the-host',
      comment: 'A browser half may import the browser side of the host.',
      severity: 'error',
      from: { pathNot: '/dsh/' },
      to: { path: '@deepseek-ai/(?!dsh-client-)' },
    },
    ...layers('packages-import-downwards', 'packages', [
      ['composition'],
      PLUGINS,
      ['crystallizer'],
      ['workflow', 'snapshots', 'ui-core'],
      ['host-kit'],
      ['shell'],
    ]),
    {
      name: 'packages-meet-by-name',
      comment:
        'Import another package by its name. Only the composition, which builds the browser halves into one, reaches in.',
      severity: 'error',
      from: { path: '^packages/(?!composition)([^/]+)/' },
      to: { path: '^packages/', pathNot: '^packages/$1/', dependencyTypes: ['local'] },
    },
    ...layers('execution-imports-downwards', EXECUTION, [
      ['dsh'],
      ['fronts'],
      ['learning', 'authoring', 'sessions'],
      ['runs'],
      ['store'],
    ]),
    {
      name: 'only-use-cases-open-the-store',
      severity: 'error',
      from: { path: `^${EXECUTION}/(?:dsh|fronts)/` },
      to: { path: `^${EXECUTION}/store/` },
    },
    ...layers('proposers-stand-apart', CRYSTALLIZER, [['search', 'draft', 'ready'], ['trial'], ['evidence']]),
    ...layers('the-language-knows-no-engine', 'packages/workflow/src', [
      ['steps'],
      ['commits'],
      ['engine'],
      ['language'],
    ]),
    {
      name: 'the-engine-needs-no-node',
      comment: "It also runs in Temporal's sandbox, which has no built-in module. Only executors import steps/.",
      severity: 'error',
      from: { path: '^packages/(?:workflow|shell)/', pathNot: '^packages/workflow/src/steps/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'temporal-reaches-no-steps',
      comment: "steps/ uses Node's built-ins, which Temporal's sandbox lacks.",
      severity: 'error',
      from: { path: '^packages/temporal/src/workflow/' },
      to: { path: '^packages/workflow/src/steps/', reachable: true },
    },
  ],
  options: {
    exclude: { path: `^packages/[^/]+/dist/|${TESTS}` },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['crystra-source', 'import', 'types', 'default'],
    },
    skipAnalysisNotInRules: true,
  },
}
