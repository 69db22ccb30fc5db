import type { Options } from 'tsup'

/** Without it, the declarations would import packages that are never published. */
const INLINED = {
  '@crystra/snapshots': ['../snapshots/src/index.ts'],
  ...Object.fromEntries(
    ['host-kit', 'workflow', 'crystallizer', 'shell'].map((name) => [`@crystra/${name}/*`, [`../${name}/src/*.ts`]]),
  ),
}

/** How tsup builds a plugin. `libraries` get type declarations, and `programs` do not. */
export function pluginBuild(libraries: string[], programs: string[] = []): Options {
  return {
    entry: [...libraries, ...programs],
    format: 'esm',
    target: 'node22',
    clean: ['!browser/**', '!workflow/**'],
    metafile: true,
    // Less to read at each start. Names stay, for stack traces.
    minifyWhitespace: true,
    removeNodeProtocol: false,
    dts: { entry: libraries, compilerOptions: { ignoreDeprecations: '6.0', rootDir: '..', paths: INLINED } },
    external: [/^@deepseek-ai\//],
    // Its main entry loads its parts in a way that no bundler can follow.
    esbuildOptions: (options) =>
      void (options.alias = { 'jsonc-parser': '../workflow/node_modules/jsonc-parser/lib/esm/main.js' }),
    // The inlined CommonJS libraries require Node's built-ins.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module';const require=__createRequire(import.meta.url);",
    },
  }
}

// A bundle that throws as it loads would replace DSH's whole page with an error. So a module that the host lacks is
// empty, for `defineHalf` to report, and after any other failure the bundle is a plugin that does nothing.
const BEFORE_HALF = `const module={exports:{}},exports=module.exports,
require=(name)=>{try{return hostRequire(name)}catch{return {}}};try{(()=>{`
const AFTER_HALF = `})()}catch(error){console.warn("Crystra's pages could not be loaded.",error);return {apply(){}}}
return module.exports`

/** How tsup builds a part of a page that is loaded only when it is needed, as an ES module beside the browser half. */
export function laterBuild(name: string, entry: string): Options {
  const { outDir, platform, target, metafile, minify, esbuildOptions } = browserBuild(name, entry)
  return { entry: { [name]: entry }, format: 'esm', outDir, platform, target, metafile, minify, esbuildOptions }
}

/** How tsup builds a browser half, as a module of DSH's loader, with ui-core inlined from its source. */
export function browserBuild(name: string, entry: string): Options {
  return {
    entry: { client: entry },
    outDir: 'dist/browser',
    format: 'cjs',
    platform: 'browser',
    // Otherwise tsup lets an import of a Node built-in through, which would fail only in the page.
    removeNodeProtocol: false,
    target: 'es2023',
    splitting: false,
    clean: true,
    metafile: true,
    minify: true,
    loader: { '.css': 'text' },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.env': '{"MODE":"production"}' },
    external: [/^react(?:-dom)?(?:\/|$)/, /^@deepseek-ai\//],
    esbuildOptions: (options) => void (options.conditions = ['crystra-source', 'module']),
    banner: { js: `window.__ModuleLoader__.load({id:"${name}",factory(hostRequire){${BEFORE_HALF}` },
    footer: { js: `${AFTER_HALF}}});` },
  }
}
