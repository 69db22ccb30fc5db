import type { Charter, Notice, Route } from '../charter.ts'
import { ensure } from '../errors.ts'
import { requireMembers, ROUTES, routesOf } from '../roles.ts'
import type { Rules } from './rule.ts'

export const latestOn = ({ notices }: Charter, route: Route): Notice | undefined =>
  notices.findLast((notice) => notice.route === route && !notice.isSuperseded)

export const isAccepted = (charter: Charter, route: Route): boolean =>
  latestOn(charter, route)?.disposition?.verdict === 'accepted'

export const NOTICES: Rules<'submit-notice' | 'answer-notice'> = {
  'submit-notice': {
    from: ['active'],
    by: ['executor', 'planner'],
    apply(charter, { checkpoint, summary }, { sessionId }, { members, binding }) {
      const { notices, roles } = charter
      const route = routesOf(charter).find((each) => roles[ROUTES[each][0]] === sessionId)
      ensure(route, `At ${charter.level} the planner has nobody to report to. It closes the charter.`)
      requireMembers(charter, members)
      const last = latestOn(charter, route)
      ensure(!last || last.disposition, `The notice ${last?.id} has not been answered yet.`)
      ensure(
        !notices.some((notice) => notice.route === route && notice.checkpoint === checkpoint),
        `The checkpoint "${checkpoint}" was reported before. Name a new one.`,
      )
      if (route === 'planner-to-orchestrator')
        ensure(isAccepted(charter, 'executor-to-planner'), "The executor's latest notice must be accepted first.")
      // What the planner reported upwards was about earlier work.
      else for (const notice of notices) if (notice.route !== route) notice.isSuperseded = true
      notices.push({
        id: `n${notices.length + 1}`,
        route,
        from: sessionId,
        to: roles[ROUTES[route][1]] ?? '',
        checkpoint,
        summary,
        hashes: route === 'executor-to-planner' ? binding?.hashes : undefined,
      })
    },
  },
  'answer-notice': {
    from: ['active', 'paused'],
    by: ['planner', 'orchestrator'],
    apply(charter, { id, verdict, comment, decision }, { sessionId }, { members, stale }) {
      const notice = charter.notices.find((each) => each.id === id)
      ensure(notice?.to === sessionId, `No notice "${id}" was sent to this session.`)
      ensure(!notice.disposition, `The notice ${id} has been answered: ${notice.disposition?.verdict}.`)
      ensure(
        !notice.isSuperseded,
        `The notice ${id} no longer counts, since the work, the contract or the roles have changed.`,
      )
      requireMembers(charter, members)
      ensure(
        verdict !== 'accepted' || !stale.includes(id),
        `The files have changed since ${id} was sent. Answer correction-required, for a new notice.`,
      )
      const isOpen = charter.decisions.some((each) => each.id === decision && each.resolution === undefined)
      ensure(
        verdict !== 'decision-required' || isOpen,
        'decision-required needs the id of an open decision. Use open-decision first.',
      )
      notice.disposition = { verdict, comment, decision }
    },
  },
}
