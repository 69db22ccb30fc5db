import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const FORBIDDEN: [what: string, sign: RegExp][] = [
  ['dynamic code', /(?<![\w$])(?:eval|Function)\s*\(|\beval\)\(|\bset(?:Timeout|Interval)\(\s*["'`]/],
  // A plugin may load a file of its own from DSH's address, if the file's whole path is spelled out.
  ['dynamic code', /(?<![\w$])import\s*\((?!["'`]\/plugins\/[\w@/-]+\.js[?"'`])/],
  ['inline script', /<script|javascript:|createElement\(\s*["'`]script|\bsrcdoc\b/i],
]

/** Refuses a browser bundle that could not run under `script-src 'self'`. */
export function checkBundles(packageDir: string): void {
  for (const file of globSync('dist/browser/*js', { cwd: packageDir })) {
    const code = readFileSync(join(packageDir, file), 'utf8')
    for (const [what, sign] of FORBIDDEN) {
      const at = code.search(sign)
      if (at >= 0)
        throw new Error(`${join(packageDir, file)} holds ${what}: ${code.slice(Math.max(0, at - 40), at + 60)}`)
    }
  }
}
