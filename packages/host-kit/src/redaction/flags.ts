import { isPlaceholder } from './placeholders.ts'
import type { Span } from './span.ts'

const GAP = String.raw`(?:[ \t]|\\\n){1,16}`
const attached = (flags: string): string => `(?:${flags})`
const apart = (flags: string): string => `(?:${flags})(?:=|${GAP}(?!-))`
const either = (flags: string): string => `(?:${flags})(?:${GAP}(?!-))?`
const afterUser = (flags: string, mark: string): string => String.raw`${either(flags)}["']?[\w.@\\/-]{1,100}${mark}`

/** A short flag means a password only to some programs. Each row is the programs, then what precedes the password. */
const PROGRAMS: [programs: string, lead: string][] = [
  // To these, `-p name` asks for the password and names a database.
  [String.raw`mysql\w{0,12}|mariadb(?:-\w{1,12})?|7z[arz]?|rar|unrar`, attached('-h?p')],
  // The command that it runs has a `-p` of its own.
  ['sshpass', either(String.raw`(?<=sshpass(?:${GAP}(?:-v|-P ?\S{1,40})){0,2}${GAP})-p`)],
  ['(?:docker|podman|buildah|nerdctl|skopeo|oras|crane auth|helm registry|az|az acr|oc|cf) login', either('-p')],
  ['mongo(?:sh|dump|restore|export|import|stat|top|files)?|cqlsh|cypher-shell|twine upload', apart('-p')],
  ['(?:redis|valkey|keydb)-(?:cli|benchmark)', apart('-a|--pass')],
  ['zip|unzip|zipcloak|sqlcmd|bcp|osql|ipmitool|mosquitto_(?:pub|sub)', either('-P')],
  ['ldap(?:search|add|modify|delete|passwd|whoami)|security add-(?:generic|internet)-password', either('-w')],
  ['ssh-keygen', apart('-N|-P')],
  ['openssl', `${apart('-k|-K')}|${apart('-pass(?:in|out|word)?')}pass:`],
  ['keytool|jarsigner', apart('-(?:src|dest)?(?:store|key)pass')],
  ['htpasswd', String.raw`-[a-zA-Z]{0,4}b[a-zA-Z]{0,4}(?:${GAP}[^\s'"]{1,200}){1,3}${GAP}`],
  ['smbclient|rpcclient', afterUser('-U', '%')],
  ['lftp', afterUser('-u', ',')],
  ['curl', afterUser('-[a-zA-Z]{0,5}[uU]|--(?:proxy-)?user', ':')],
  ['https?|xh', afterUser('-a|--auth', ':')],
  ['sqlplus|expdp|impdp', String.raw`\w{1,64}/(?=[^\s@]{1,100}@)`],
]

// Not where the name is that of a file, a user or a container.
const NOT_AN_ARGUMENT = String.raw`(?<![\w.-]|(?<!bin|\.)/|-(?:i?name|user|group|link|network|u)[ =])`
const RULES = PROGRAMS.map(([programs, lead]) => ({
  program: new RegExp(String.raw`${NOT_AN_ARGUMENT}(?:${programs})(?:\.exe)?(?=[ \t])`, 'g'),
  lead: new RegExp(String.raw`(?<=\s)(?:${lead})`, 'g'),
}))

const ANY_PROGRAM = new RegExp(String.raw`\b(?:${PROGRAMS.map(([programs]) => programs).join('|')})(?:\.exe)?[ \t]`)
const PIECE = /[^\n;|&"'\\]+|\\[^]|"[^"\n]{0,2000}"|'[^'\n]{0,2000}'|["']/y
const VALUE = /"([^"\n]{1,256})"|'([^'\n]{1,256})'|\\"([^"\\\n]{1,256})\\"|((?:(?!["'`;|&<>)\\])[!-~])+)/dy
const PORTS = /^[\d.]+(?::\d+){1,2}(?:\/\w+)?$/

function endOfCommand(text: string, start: number): number {
  let end = start
  for (PIECE.lastIndex = start; PIECE.test(text);) end = PIECE.lastIndex
  return end
}

function findInCommand(command: string, lead: RegExp): Span[] {
  return [...command.matchAll(lead)].flatMap(({ 0: head, index }): Span[] => {
    VALUE.lastIndex = index + head.length
    const span = VALUE.exec(command)?.indices?.slice(1).find(Boolean)
    if (!span) return []
    const value = command.slice(...span)
    return value.length < 3 || isPlaceholder(value) || PORTS.test(value) ? [] : [span]
  })
}

/** Passwords on the command lines of well-known programs. */
export function findFlagValues(text: string): Span[] {
  const spans: Span[] = []
  for (const { program, lead } of ANY_PROGRAM.test(text) ? RULES : []) {
    let readUpTo = 0
    for (const { index } of text.matchAll(program)) {
      // A command is read once, however often it names the program.
      if (index < readUpTo) continue
      readUpTo = endOfCommand(text, index)
      for (const [start, end] of findInCommand(text.slice(index, readUpTo), lead))
        spans.push([index + start, index + end])
    }
  }
  return spans
}
