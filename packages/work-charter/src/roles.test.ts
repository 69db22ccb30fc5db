import { expect, test } from 'vitest'
import type { Level, Roles } from './charter.ts'
import { checkRoles, requireMembers, rightfulWriter, routesOf, vacantRoles } from './roles.ts'
import { active, drafted } from './testing.ts'

test.each<[Level, string, string[]]>([
  ['L1', 'controller', []],
  ['L2', 'controller', []],
  ['L3', 'executor', ['executor-to-planner']],
  ['L4', 'executor', ['executor-to-planner', 'planner-to-orchestrator']],
])('at %s the %s writes, and results go %j', (level, writer, routes) => {
  expect([rightfulWriter(drafted(level)), routesOf(drafted(level))]).toEqual([writer, routes])
})

test.each<[Level, Roles, string]>([
  ['L1', { assessor: 'other' }, 'The roles at L1 are controller'],
  ['L2', { controller: 'other' }, "the charter's own session"],
  ['L3', { orchestrator: 'other' }, 'The roles at L3 are'],
  ['L3', { planner: 'other', executor: 'other' }, 'a session of its own'],
])('at %s the roles %j are refused', (level, roles, words) => expect(() => drafted(level, { roles })).toThrow(words))

test('the drafting session takes the first role, and the rest are vacant', () => {
  expect(vacantRoles(drafted('L4', { roles: {} }))).toEqual(['planner', 'executor'])
})

test.each(['planner', 'assessor'])('a session that has written the work cannot become its %s', (role) => {
  const roles = { planner: 'planner', executor: 'other', [role]: 'executor' }

  expect(() => checkRoles({ ...active('L3'), roles })).toThrow(`cannot be its ${role}`)
})

test('a team needs each role in its workstream, and a lone session needs none', () => {
  expect(() => requireMembers(drafted('L3'), ['planner'])).toThrow('The executor is not a member of ws_1')
  expect(() => requireMembers(drafted('L3'), undefined)).toThrow('closed or cannot be read')
  expect(() => requireMembers(drafted('L2'), undefined)).not.toThrow()
})
