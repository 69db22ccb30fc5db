import type { Options } from 'tsup'

/** Without it, the declarations would import this package, which is never published. */
const INLINED = { '@crystra/host-kit/*': ['../host-kit/src/*.ts'] }

/** How tsup builds a plugin. `libraries` get type declarations, and `programs` do not. */
export function pluginBuild(libraries: string[], programs: string[] = []): Options {
  return {
    entry: [...libraries, ...programs],
    format: 'esm',
    target: 'node22',
    clean: true,
    metafile: true,
    // Less to read at each start. Names stay, for stack traces.
    minifyWhitespace: true,
    removeNodeProtocol: false,
    dts: { entry: libraries, compilerOptions: { ignoreDeprecations: '6.0', rootDir: '..', paths: INLINED } },
    external: [/^@deepseek-ai\//],
    // The inlined CommonJS libraries require Node's built-ins.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module';const require=__createRequire(import.meta.url);",
    },
  }
}
