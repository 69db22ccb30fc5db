// The table of programs. Rules, undo, the search and the trial all take their facts from here.
import { afterOptions, has, hasOption, operandsIn } from '../options.ts'
import { tableOf } from '../table.ts'
import { OPERAND, UNKNOWN } from '../words.ts'
import { awkMayDoMore, byEditor, isReadingAwk, isReadingSed, perlMayDoMore, sedMayDoMore } from './editors.ts'
import { byCopy, byFind, byRemoteCopy, byRemove, bySort, byTar, byTee, changing, guessed, outputAt } from './files.ts'
import { byGit, gitMayDoMore, isReadingGit } from './git.ts'
import { forgeWrites, requestWrites, subcommandWrites } from './outside.ts'
import { ANYWHERE, type Program } from './program.ts'

type Proof = (args: string[]) => boolean

/** A proof that holds only where every option can be read in the command's text. */
const when =
  (proof: Proof): Proof =>
  (args) =>
    !args.includes(UNKNOWN) && proof(args)

const FIND_ACTION = /^-(?:delete|exec|execdir|ok|okdir|fprint|fprint0|fprintf|fls)$/

/** Any operand but a format sets the clock. */
function isReadingDate(args: string[]): boolean {
  const operands = afterOptions(
    args,
    /^(?:-[uR]|-I[a-z]*|--utc|--(?:date|iso-8601|rfc-3339)=.*)$/,
    /^(?:-[dr]|--date)$/,
  )
  if (args[0]?.startsWith('+') && args.length > 1) return isReadingDate(args.slice(1))
  return operands?.every((operand) => operand.startsWith('+')) ?? false
}

// `-v` and `-R` evaluate a subscript, which may hold a command.
const isReadingTest = (args: string[]): boolean => !args.includes('-v') && !args.includes('-R')
const showsVersion = (args: string[]): boolean => args.length === 1 && args[0] === '--version'

// `-v` and `%n` assign to a variable.
const isReadingPrintf = ([format = '']: string[]): boolean =>
  !format.startsWith(OPERAND) && !/^-|%[^a-zA-Z%]*[hjlLtz]*n/.test(format)
const isReadingSet = (args: string[]): boolean => /^(?:-[eux]+|(?:-[eux]+ )?-[eux]*o pipefail)$/.test(args.join(' '))

/** No argument makes it write. */
const READER: Program = { isReadOnly: true, changes: () => [] }
/** It writes no file itself. What it starts is read in its own right. */
const QUIET: Program = { changes: () => [] }
/** It may change more than the paths that are known. */
const OPEN_ENDED: Program = { changes: () => [], mayDoMore: () => true }
const PATHS: Program = { onlyFollowsPaths: true }
/** It takes the name of a file without reading the file. */
const NAMES: Program = { onlyFollowsPaths: true, opens: 'none' }
const FILTER: Program = { onlyFollowsPaths: true, opens: 'all but the first' }
const SERVICE: Program = { writesOutside: subcommandWrites }

export const PROGRAMS: ReadonlyMap<string, Program> = tableOf<Program>([
  // Programs that only read.
  ['cat head tail wc du diff jq', { ...READER, ...PATHS }],
  ['ls stat', { ...READER, ...NAMES }],
  ['grep egrep fgrep', { ...READER, ...FILTER }],
  ['echo basename dirname realpath', { ...READER, opens: 'none' }],
  ['df pwd cd true false : cut tr paste join comm nl tac rev fold column od cmp readlink which type', READER],
  ['whoami id uname nproc printenv seq expr sleep md5sum sha1sum sha256sum sha512sum shasum cksum', READER],

  // The shell's own commands, and wrappers that write nothing themselves.
  ['builtin command env eval nice nohup timeout xargs declare export local read pushd popd', QUIET],
  ['sh bash', { ...QUIET, mayDoMore: (args) => !has(args, /^-[a-z]*c$/) || !args[0]?.text.startsWith('-') }],
  ['time', { ...QUIET, mayDoMore: (args) => has(args, /^(?:-[apqv]*o|--output)/) }],
  ['mapfile', { ...QUIET, mayDoMore: (args) => has(args, /^-[a-z]*C/) }],
  ['printf', { ...QUIET, opens: 'none', isReadOnly: isReadingPrintf }],
  ['test [', { ...QUIET, ...NAMES, isReadOnly: when(isReadingTest) }],
  ['set', { ...QUIET, isReadOnly: isReadingSet }],
  ['shopt', { ...QUIET, isReadOnly: (args) => args.join(' ') === '-s inherit_errexit' }],
  ['exit', { ...QUIET, isReadOnly: (args) => args.every((arg) => /^\d+$/.test(arg)) }],

  // Programs that read, unless an argument makes them write.
  ['date', { ...QUIET, isReadOnly: when(isReadingDate) }],
  ['tree', { isReadOnly: when((args) => !hasOption(args, 'oR')) }],
  ['file', { isReadOnly: when((args) => !hasOption(args, 'Cp', ['compile', 'preserve-date'])) }],
  ['base64', { isReadOnly: when((args) => !hasOption(args, 'o', ['output'])) }],
  ['node python3', { isReadOnly: showsVersion }],
  [
    'uniq',
    {
      isReadOnly: when((args) => (afterOptions(args, /^-[cdui]+$/)?.length ?? Infinity) <= 1),
      ...OPEN_ENDED,
      changes: (args) => changing(operandsIn(args, /^-[fsw]$/).slice(1, 2), 'replace'),
    },
  ],
  [
    'rg',
    {
      ...QUIET,
      ...FILTER,
      isReadOnly: when((args) => !hasOption(args, '', ['pre', 'hostname-bin'])),
      mayDoMore: (args) => has(args, /^--(?:pre|hostname-bin)(?:=|$)/),
    },
  ],
  [
    'sort',
    {
      ...PATHS,
      isReadOnly: when((args) => !hasOption(args, 'o', ['output', 'compress-program'])),
      changes: bySort,
      mayDoMore: (args) => has(args, /^--co/),
    },
  ],
  [
    'find',
    {
      ...NAMES,
      isReadOnly: when((args) => !args.some((arg) => FIND_ACTION.test(arg))),
      changes: byFind,
      mayDoMore: (args) => has(args, /^-(?:fprint|fls)/),
    },
  ],
  ['sed gsed', { ...FILTER, isReadOnly: when(isReadingSed), changes: byEditor, mayDoMore: sedMayDoMore }],
  ['awk gawk', { ...QUIET, opens: 'all but the first', isReadOnly: when(isReadingAwk), mayDoMore: awkMayDoMore }],
  ['git', { ...NAMES, hasSubcommands: true, isReadOnly: when(isReadingGit), changes: byGit, mayDoMore: gitMayDoMore }],

  // Programs that change files.
  ['rm rmdir unlink', { ...NAMES, changes: byRemove }],
  ['shred', { ...OPEN_ENDED, changes: byRemove }],
  ['cp', { ...PATHS, changes: byCopy }],
  ['mv', { ...PATHS, changes: (args) => byCopy(args, true) }],
  ['ln', { changes: byCopy }],
  ['tee', { ...NAMES, changes: byTee }],
  ['touch', { ...NAMES, changes: (args) => changing(operandsIn(args), 'create') }],
  ['mkdir', { ...PATHS, changes: (args) => changing(operandsIn(args), 'create') }],
  ['truncate', { changes: (args) => changing(operandsIn(args, /^-[sr]$/), 'replace') }],
  [
    'chmod',
    {
      ...PATHS,
      changes: (args) => changing(operandsIn(args), 'edit', { isDeep: has(args, /^-[a-z]*R|^--recursive/) }),
    },
  ],
  ['dd', { changes: outputAt(/^of$/) }],
  ['patch', { changes: () => [ANYWHERE] }],
  ['perl', { changes: byEditor, mayDoMore: perlMayDoMore }],

  // Programs of whose changes only a part is known.
  ['install', { ...OPEN_ENDED, changes: byCopy }],
  ['rsync', { ...OPEN_ENDED, changes: byRemoteCopy }],
  ['tar', { ...OPEN_ENDED, changes: byTar }],
  ['zip', { ...OPEN_ENDED, changes: (args) => changing(operandsIn(args).slice(0, 1), 'replace') }],
  [
    'convert magick ffmpeg',
    { ...OPEN_ENDED, changes: guessed((args) => changing(operandsIn(args).slice(-1), 'replace')) },
  ],
  ['pg_dump', { ...OPEN_ENDED, changes: outputAt(/^(?:-f|--file)$/) }],
  ['mysqldump', { ...OPEN_ENDED, changes: outputAt(/^(?:-r|--result-file)$/) }],
  ['openssl', { ...OPEN_ENDED, changes: outputAt(/^-(?:key)?out$/) }],
  ['ssh-keygen', { ...OPEN_ENDED, changes: guessed(outputAt(/^-f$/)) }],
  ['gzip', PATHS],
  ['npm pnpm yarn cargo go make pip brew systemctl', { hasSubcommands: true }],
  // They mean something other than an output file by `-o`.
  ['ps mount unzip', OPEN_ENDED],

  // Programs that do their work outside this machine.
  ['curl', { ...OPEN_ENDED, changes: outputAt(/^(?:-[a-zA-Z]*o|--output)$/), writesOutside: requestWrites }],
  [
    'wget',
    { ...OPEN_ENDED, changes: outputAt(/^(?:-[a-z]*O|-o|--output-(?:document|file))$/), writesOutside: requestWrites },
  ],
  ['gh glab', { writesOutside: forgeWrites, hasSubcommands: true }],
  ['scp', { ...SERVICE, ...OPEN_ENDED, changes: byRemoteCopy }],
  ['ssh az', { ...SERVICE, ...OPEN_ENDED }],
  ['kubectl helm', { ...SERVICE, ...OPEN_ENDED, hasSubcommands: true }],
  ['docker terraform aws gcloud', { ...SERVICE, hasSubcommands: true }],
  ['http sftp podman pulumi gsutil fly flyctl vercel netlify heroku wrangler firebase', SERVICE],
  ['psql mysql mongosh redis-cli jira', SERVICE],
])
