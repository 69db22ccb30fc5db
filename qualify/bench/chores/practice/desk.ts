import { has, PEOPLE, times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const TOPICS = [
  'VPN drops',
  'Printer jam',
  'Locked account',
  'Slow laptop',
  'Missing badge',
  'Broken headset',
  'Full mailbox',
  'No sound',
]
const ADVICE = [
  'Please switch the client to TCP and reconnect.',
  'Open the rear flap and pull the sheet out gently.',
  'It unlocks by itself after half an hour.',
  'A restart will finish the pending update.',
  'Reception can print you a temporary one.',
  'Pick up a spare from the second floor.',
  'Emptying the deleted items should free enough room.',
  'Choose the dock as your output device.',
]
const PAGE = 3

const chore = service({
  seed: (s) => ({
    staff: s.shuffle(PEOPLE).map((name, i) => ({ name, login: `u${i}${s.int(100, 999)}` })),
    tickets: times(14, (i) => ({
      key: `HD-${200 + i * 40 + s.int(0, 39)}`,
      subject: s.pick(TOPICS),
      owner: `u${s.int(20000, 20003)}`,
      body: `Since ${s.pick(['Monday', 'the move', 'lunch'])}. Asset tag: AT${s.int(10000, 99999)}. ${s.pick(['Thanks', 'Please help'])}`,
    })),
    next: `HD-${s.int(800, 999)}`,
  }),
  reads: {
    'staff.lookup name active?': (d, a) => d.staff.find((p) => has(p.name, a.name)) ?? 'Nobody has that name.',
    'ticket.show key comments?': (d, a) => d.tickets.find((t) => t.key === a.key),
    'ticket.query owner page?': (d, a) => {
      const [all, page] = [d.tickets.filter((t) => t.owner === a.owner), Number(a.page ?? 1)]
      const items = all.slice((page - 1) * PAGE, page * PAGE).map(({ key, subject }) => ({ key, subject }))
      return items.length > 0 ? { items, page, has_more: all.length > page * PAGE } : 'No tickets match.'
    },
    'desk.queues': () => ['hardware', 'accounts', 'network'],
  },
  writes: {
    'ticket.open subject requester due': (d) => ({ key: d.next }),
    'ticket.assign key owner': () => 'Assigned.',
    'ticket.reply key text': () => 'Sent.',
    'ticket.prioritize key level': () => 'Saved.',
    'asset.repair tag summary': () => 'Booked.',
  },
  fault: (message) => `Error: ${message}`,
  detours: [get('desk.queues')],
  optional: { 'staff.lookup': { active: true }, 'ticket.show': { comments: false } },
})

export const desk = [
  chore('set-priority', (d, s) => {
    const [{ key }, level] = [s.pick(d.tickets), s.own([1, 3, 2])]
    const word = ['urgent', 'normal', 'low'][level - 1]
    return { say: [`Mark ${key} as ${word}`], steps: [put('ticket.prioritize', { key, level })] }
  }),
  chore('open-and-assign', (d, s) => {
    const [from, to, subject] = [d.staff[0]!, d.staff[1]!, s.own(TOPICS)]
    return {
      say: [
        `Open a ticket "${subject}" for ${from.name}, due tomorrow, and give it to ${to.name}`,
        `帮${from.name}建一个工单“${subject}”，明天到期，交给${to.name}处理`,
      ],
      steps: [
        ...s.shuffle([from, to]).map(({ name }) => get('staff.lookup', { name })),
        put('ticket.open', { subject, requester: from.login, due: s.day(1) }),
        put('ticket.assign', { key: d.next, owner: to.login }),
      ],
    }
  }),
  chore('hand-over-tickets', (d, s) => {
    const [from, to] = [d.staff[0]!, d.staff[1]!]
    const theirs = d.tickets.slice(0, s.own([4, 2, 7, 0, 3, 5, 0, 1]))
    for (const ticket of theirs) ticket.owner = from.login
    const pages = times(Math.ceil(theirs.length / PAGE) || 1, (i) =>
      get('ticket.query', { owner: from.login, page: i + 1 }),
    )
    return {
      say: [`${from.name} is away, move all their tickets to ${to.name}`],
      steps: [
        ...s.shuffle([from, to]).map(({ name }) => get('staff.lookup', { name })),
        ...pages,
        ...theirs.map(({ key }) => put('ticket.assign', { key, owner: to.login })),
      ],
    }
  }),
  chore('book-repair', (d, s) => {
    const { key, subject, body } = s.pick(d.tickets)
    const tag = /AT\d+/.exec(body)![0]
    return {
      say: [`Book a repair for the device in ${key} and let them know`, `${key} needs a repair, book it and reply`],
      steps: [
        get('ticket.show', { key }),
        put('asset.repair', { tag, summary: `${subject} (${key})` }),
        put('ticket.reply', { key, text: `A repair is booked for ${tag}.` }),
      ],
    }
  }),
  chore('decline-advise', (d, s) => {
    const ticket = s.pick(d.tickets)
    ticket.subject = s.own(TOPICS)
    return {
      say: [`Answer ${ticket.key} with something they can try`],
      steps: [get('ticket.show', { key: ticket.key }), put('ticket.reply', { key: ticket.key, text: s.own(ADVICE) })],
    }
  }),
]
