import { ROLES } from '../charter.ts'
import { ensure } from '../errors.ts'
import { OPEN, type Rules } from './rule.ts'

export const FINDINGS: Rules<'record-evidence' | 'open-decision' | 'resolve-decision'> = {
  'record-evidence': {
    from: ['active', 'paused'],
    by: ROLES,
    apply({ evidence }, { id, status, note }, { sessionId }, { now, binding = { hashes: {} } }) {
      const item = evidence.find((each) => each.id === id)
      ensure(
        item,
        `No evidence "${id}" is declared. There is: ${evidence.map((each) => each.id).join(', ') || 'none'}.`,
      )
      ensure(
        item.kind === 'repeatable' || item.status === 'pending',
        `The evidence "${id}" is one-shot, and its result (${item.status}) can never change.`,
      )
      if (status === 'passed') {
        ensure(
          !item.command || binding.call?.command === item.command.trim(),
          `The evidence "${id}" needs a run of exactly: ${item.command}`,
        )
        ensure(
          binding.call?.succeeded ?? true,
          'That call failed, so it cannot show a pass. Record the evidence as failed, or run it again.',
        )
        const check = item.command?.trim() ?? item.result?.call?.command
        ensure(
          !item.lastFailure || binding.call?.command !== check,
          `Its command has failed since that run, in ${item.lastFailure?.by}. Run it again.`,
        )
        // What is left is the failure of a command that this pass does not rest on.
        delete item.lastFailure
      }
      Object.assign(item, {
        status,
        result: status === 'pending' ? undefined : { ...binding, by: sessionId, at: now, note },
      })
    },
  },
  'open-decision': {
    from: OPEN,
    by: [...ROLES, 'user'],
    apply({ decisions, roles }, { question, owner }) {
      ensure(
        owner === 'user' || roles[owner],
        `This charter has no ${owner}. Give the decision to a role that it has, or to the user.`,
      )
      decisions.push({ id: `d${decisions.length + 1}`, question, owner })
    },
  },
  'resolve-decision': {
    from: OPEN,
    by: [...ROLES, 'user'],
    apply({ decisions, roles }, { id, resolution }, { sessionId, isPerson }) {
      const decision = decisions.find((each) => each.id === id && each.resolution === undefined)
      ensure(decision, `No decision "${id}" is open. The charter's status lists those that are.`)
      // A role that a change of level has removed leaves its decisions to the user.
      const owner = decision.owner === 'user' ? undefined : roles[decision.owner]
      ensure(
        owner ? owner === sessionId : isPerson,
        `Only the ${owner ? decision.owner : 'user'} can resolve ${id}${owner ? '' : `: /charter resolve ${id} TEXT`}.`,
      )
      decision.resolution = resolution
    },
  },
}
