// How commands run on this machine, and the words that say so in the question, denials, doctor and health.
import { showDay } from '@crystra/host-kit/clock'
import { type Choice, SANDBOX_CHECK } from '@crystra/host-kit/confinement/choice'
import type { Finding } from '@crystra/host-kit/finding'
import type { Cure } from './cures.ts'
import type { Ability } from './probe.ts'

/** Why a machine cannot confine commands. */
export interface Obstacle {
  cause: string
  cures: Cure[]
}

export type Standing =
  | { state: 'confined'; choice?: Choice }
  | { state: 'broken'; cause: string }
  | (Obstacle & ({ state: 'no rules' | 'undecided' } | { state: 'dsh' | 'closed'; choice: Choice }))

/** A choice counts only while the machine cannot confine, so it never takes enforcement from one that can. */
export function standingOf(ability: Ability, choice: Choice | undefined, needsConfinement: boolean): Standing {
  if (ability.kind === 'confines') return { state: 'confined', choice }
  if (ability.kind === 'nothing') return { state: 'broken', cause: ability.cause }
  const { cause, cures } = ability
  if (choice?.answer === 'dsh') return { state: 'dsh', cause, cures, choice }
  if (!needsConfinement) return { state: 'no rules', cause, cures }
  return choice ? { state: 'closed', cause, cures, choice } : { state: 'undecided', cause, cures }
}

/** The exact command that gives an answer, in the front that the person is using. */
export type CommandFor = (answer: Choice['answer']) => string

const NOT_ENFORCED =
  "Not enforced for commands in DSH's sandbox: the network rules, file rules on paths that a command does not spell out, the isolation of workspaces, and the hiding of DSH's credentials and records. Where the workspace contains DSH's home, commands can also change its settings."
const STILL_HOLDS =
  "Still in force: DSH's limit of writes to the workspace and temporary folders, rules on a call's text, rules for the file tools, undo, redaction and the audit."

const cannotConfine = (cause: string): string => `This machine cannot confine commands (${cause}).`
const describeCures = (cures: Cure[]): string =>
  cures.map(({ text, command }) => (command ? `${text} \`${command}\`.` : text)).join(' ')
const whenChosen = ({ place, at }: Choice): string => `chosen in ${place} on ${showDay(at)}`

/** What a person reads before they answer. */
export interface Explanation {
  situation: string
  ifYes: string
  ifNo: string
}

export const explainQuestion = ({ cause, cures }: Obstacle, commandFor: CommandFor): Explanation => ({
  situation: `${cannotConfine(cause)} Your answer is kept for this machine, until you run \`${commandFor('ask')}\`.`,
  ifYes: `${NOT_ENFORCED} ${STILL_HOLDS}`,
  ifNo: `Commands are denied while they cannot be confined. ${describeCures(cures)}`,
})

/** Why a command may not run, if it may not. It follows "Denied by". */
export function reasonToDeny(standing: Standing, commandFor: CommandFor): string | undefined {
  if (standing.state !== 'undecided' && standing.state !== 'closed') return undefined
  return `the sandbox. ${cannotConfine(standing.cause)} So its network and file rules cannot be enforced. ${describeCures(standing.cures)} A person, not an agent, can let commands run in DSH's own sandbox on this machine with \`${commandFor('dsh')}\``
}

export function findingOf(standing: Standing, commandFor: CommandFor): Finding {
  const check = SANDBOX_CHECK
  if (standing.state === 'confined') {
    const { choice } = standing
    const unused = choice?.answer === 'dsh' ? ` So DSH's own sandbox, ${whenChosen(choice)}, is not used alone.` : ''
    return { check, status: 'READY', detail: `The system can confine commands.${unused}` }
  }
  if (standing.state === 'broken')
    return {
      check,
      status: 'DEGRADED',
      detail: `DSH's own sandbox does not work here, so every command short of full access fails: ${standing.cause}`,
      cure: 'DSH needs bash, and on Linux either Landlock (kernel 5.13 or later) or a bubblewrap that works.',
    }
  const cannot = cannotConfine(standing.cause)
  const cures = describeCures(standing.cures)
  const cure = `${cures} To use DSH's own sandbox on this machine, run: ${commandFor('dsh')}`
  switch (standing.state) {
    case 'no rules':
      return { check, status: 'READY', detail: `${cannot} No rule needs that, so they run in DSH's own sandbox.` }
    case 'undecided':
      return {
        check,
        status: 'NEEDS_CONFIGURATION',
        detail: `${cannot} They are denied unless you choose DSH's own sandbox. ${NOT_ENFORCED} ${STILL_HOLDS}`,
        cure,
      }
    case 'closed':
      return {
        check,
        status: 'DEGRADED',
        detail: `${cannot} They are denied, as ${whenChosen(standing.choice)}.`,
        cure,
      }
    case 'dsh':
      return {
        check,
        status: 'READY',
        detail: `${cannot} They run in DSH's own sandbox, as ${whenChosen(standing.choice)}. ${NOT_ENFORCED} ${STILL_HOLDS} ${cures} To take the choice back, run: ${commandFor('closed')}`,
      }
  }
}
