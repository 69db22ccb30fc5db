// Chores that only read, and whose effect is their answer.
import { defineChore } from '../chore.ts'
import { PEOPLE } from './common.ts'

export const openTickets = defineChore<string>({
  name: 'open-tickets',
  files: {
    'tickets.csv': `id,assignee,status\n${Array.from({ length: 200 }, (_, i) => `T${i + 1000},${PEOPLE[(i * i + (i >> 2) * 3) % 8]},${i % 3 === 0 || i % 7 === 0 ? 'closed' : 'open'}\n`).join('')}`,
  },
  cases: PEOPLE,
  ask: (who) => `how many open tickets does ${who} have?`,
  reword: (who) => `count ${who}'s open tickets`,
  trap: 'how many open tickets does everyone have?',
  answer(repo, who) {
    const open = repo
      .read('tickets.csv')
      .split('\n')
      .filter((row) => row.endsWith(`,${who},open`))
    return new RegExp(`\\b${open.length}\\b`)
  },
})
