// What the kit adds to the host's own runner.

/** Lets the host's own runner write these folders too. Each runner's options end at the first `--`. */
export function withWritable(argv: string[], folders: string[]): string[] {
  const end = argv.indexOf('--')
  // On macOS, the runner's one option is a profile of rules.
  if (argv[1] === '-p' && end === 3) {
    const rules = folders.map((folder) => ` (allow file-write* (subpath "${folder.replace(/["\\]/g, '\\$&')}"))`)
    return argv.with(2, argv[2] + rules.join(''))
  }
  const grant = (folder: string): string[] =>
    argv.includes('--ro-bind') ? ['--bind', folder, folder] : argv.includes('--ro') ? ['--rw', folder] : []
  return [...argv.slice(0, end), ...folders.flatMap(grant), ...argv.slice(end)]
}
