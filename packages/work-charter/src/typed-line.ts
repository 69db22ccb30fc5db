// Reads what a person types after /charter.
import { oneOf, parseLine } from '@crystra/host-kit/arguments'
import { messageOf } from '@crystra/host-kit/errors'
import { type Action, type Draft, type Level, LEVELS } from './charter.ts'
import { CharterError, ensure } from './errors.ts'

export const USAGE = `/charter draft L1|L2|L3|L4 OUTCOME [--scope PATH...] [--check COMMAND] [--prohibit TEXT] [--stop TEXT]
/charter status [--json] | list | history
/charter approve [HASH] | revoke | staff [assessor]
/charter activate | pause REASON | resume | close accepted|not-accepted|unknown [REASON]
/charter resolve DECISION TEXT | take-over ID
/charter do JSON
Add --id CHARTER for one that is not this session's.`

const TEXTS = { type: 'string', multiple: true, takes: 'text' } as const
/** A quoted text is matched too, so that an option inside it is passed over. */
const ID_OPTION = /"(?:[^"\\]|\\.)*"|(?:^|\s)(?:--|—)id(?:[ =]\s*"?([^\s"]+)"?|$)/g
/** A charter's id with no `--id`, where a reason or a hash could stand. */
const BARE_ID = /^((?:(?:not-)?accepted |unknown )?)\s*(charter_[\da-f]{8})(?:\s+|$)/

/** The verb, the charter that is named, and the rest. */
export function splitLine(input: string): { verb: string; named: string | undefined; line: string } {
  const ids: string[] = []
  // A draft has no id yet, and its check may have an --id of its own.
  const rest = /^draft\b/.test(input)
    ? input
    : input.replace(ID_OPTION, (match, id: string | undefined) => {
        if (match.startsWith('"')) return match
        ensure(id, '--id needs a value.')
        ids.push(id)
        return ''
      })
  const [, verb = 'status', words = ''] = /^(\S+)\s*([^]*)$/.exec(rest.trim()) ?? []
  const line = words.replace(BARE_ID, (_, before: string, id: string) => (ids.push(id), before)).trim()
  ensure(new Set(ids).size < 2, 'That names two charters. Name one, and quote a reason that starts with an id.')
  return { verb, named: ids[0], line }
}

function parseJson<Value>(text: string): Value {
  try {
    return JSON.parse(text) as Value
  } catch (error) {
    throw new CharterError(`That is not JSON: ${messageOf(error)}`)
  }
}

/** `exists` says whether the workspace has a path, which tells `--scope src lib` from `--scope src and more`. */
export function draftOf(line: string, exists: (path: string) => boolean): Draft {
  if (line.startsWith('{')) return parseJson(line)
  const isItem = (word: string): boolean => /\/|\.\w/.test(word) || exists(word)
  const {
    values: { scope, check = [], prohibit, stop },
    positionals: words,
  } = parseLine(line.replace(/^\S*/, ''), {
    scope: { type: 'string', multiple: true, isItem },
    check: { ...TEXTS, takes: 'command', isPath: exists },
    prohibit: TEXTS,
    stop: TEXTS,
  })
  const [given = ''] = line.split(/\s/)
  const named = Object.entries(LEVELS).find(([, name]) => name === given)?.[0]
  return {
    level: oneOf('The level', named ?? given.toUpperCase(), Object.keys(LEVELS) as Level[]),
    contract: { outcome: words.join(' '), scope, stopConditions: stop },
    prohibitedActions: prohibit,
    evidence: check.map((command, index) => ({ id: `check${index + 1}`, command, files: scope ?? ['.'] })),
  }
}

/** A reason or an answer, which is taken as it was typed. */
function proseOf(typed: string): string {
  ensure(!/^--\w/.test(typed), `There is no option ${typed.split(/[\s=]/)[0]}. Put it in quotes if it is text.`)
  return typed.replace(/^"([^"]*)"$/, '$1')
}

export function actionOf(verb: string, line: string): Action {
  const [, first = '', rest = ''] = /^(\S*)\s*([^]*)$/.exec(line) ?? []
  if (verb === 'do') return parseJson(line)
  if (verb === 'pause') return { action: verb, reason: proseOf(line) || 'The user paused it.' }
  if (verb === 'close')
    return {
      action: verb,
      outcome: oneOf('The outcome', first, ['accepted', 'not-accepted', 'unknown'] as const),
      reason: proseOf(rest) || undefined,
    }
  if (verb === 'resolve') return { action: 'resolve-decision', id: first, resolution: proseOf(rest) }
  ensure(verb === 'activate' || verb === 'resume' || verb === 'revoke', `"${verb}" is not one of these:\n${USAGE}`)
  ensure(line === '', `${verb} takes nothing after it but --id CHARTER.`)
  return { action: verb }
}
