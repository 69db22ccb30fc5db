// Which calls of programs such as gh, kubectl and curl change something outside this machine.
import { parseCall } from '../options.ts'

const READING_WORD =
  /^(?:list|ls|ps|view|get|status|show|describe|diff|logs?|search|checks?|inspect|version|plan|--version|--help)$/
/** After one of these, a word such as `logs` or `search` is the name of a thing. */
const WRITING_WORD = /^(?:apply|create|delete|destroy|install|uninstall|kill|push|restart|rm|run|start|stop|upgrade)$/
const SENDING_OPTION = /^(?:-[a-zA-Z]*[XdFT]|--(?:request|data|form|json|upload-file|post|method|body))/

/** Nothing is returned when the call names no HTTP method. */
function methodWrites(args: string[]): boolean | undefined {
  const method = /(?:^| )(?:-X|--request|--method)[ =]?(\w+)/.exec(args.join(' '))?.[1]
  return method === undefined ? undefined : !/^(?:GET|HEAD)$/i.test(method)
}

export function subcommandWrites(args: string[]): boolean {
  if (args[0] === 'api') return args.some((word) => /^(?:-[fF]|--(?:raw-)?field|--input)/.test(word))
  const [first = args[0] ?? '', second = ''] = parseCall(args).words
  return !READING_WORD.test(first) && (WRITING_WORD.test(first) || !READING_WORD.test(second))
}

export const forgeWrites = (args: string[]): boolean => methodWrites(args) ?? subcommandWrites(args)

export const requestWrites = (args: string[]): boolean =>
  methodWrites(args) ?? args.some((word) => SENDING_OPTION.test(word))
