import { has, times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const FIRMS = [
  'Alder & Co',
  'Brightwell',
  'Kite Labs',
  'Moss Studio',
  'Northgate',
  'Pinecrest Dental',
  'Redfern',
  'Tern Freight',
]

const chore = service({
  seed: (s) => ({
    clients: FIRMS.map((Name, i) => ({
      Ref: s.int(10, 99) * 10 + i,
      Name,
      Rate: String(s.int(12, 30) * 5),
      Email: `ap@c${s.int(10, 99)}.test`,
    })),
    hours: Object.fromEntries(times(18, (i) => [s.day(-4 * i), s.int(1, 8)])),
    draft: `INV-${s.int(1000, 9999)}`,
  }),
  reads: {
    'Clients_Query name top?': (d, a) => ({ value: d.clients.filter(({ Name }) => has(Name, a.name)) }),
    'Time_Report client month': (d, a) =>
      Object.fromEntries(Object.entries(d.hours).filter(([date]) => date.slice(0, 7) === a.month)),
    Company_Get: () => ({ Name: 'Fieldnote Ltd', Currency: 'GBP' }),
  },
  writes: {
    'Invoices_Create client amount memo': (d) => ({ value: { Number: d.draft, State: 'Draft' } }),
    'Invoices_Send number to': () => ({ value: true }),
    'Payments_Record invoice amount received': () => ({ value: true }),
    'Time_Log client hours note': () => ({ value: true }),
  },
  fault: (Message) => ({ Fault: { Message } }),
  detours: [get('Company_Get')],
  optional: { Clients_Query: { top: 10 } },
})

export const billing = [
  chore('record-payment', (d, s) => {
    const amount = s.int(5000, 90000) / 100
    return {
      say: [
        `We got £${amount.toFixed(2)} for ${d.draft} yesterday, record it`,
        `${d.draft}昨天收到${amount.toFixed(2)}英镑，记一下`,
      ],
      steps: [put('Payments_Record', { invoice: d.draft, amount, received: s.day(-1) })],
    }
  }),
  chore('invoice-last-month', (d, s) => {
    const [{ Ref: client, Name, Rate, Email }, month] = [s.own(d.clients), s.month(-1)]
    const hours = Object.entries(d.hours).reduce((sum, [date, count]) => sum + (date.startsWith(month) ? count : 0), 0)
    return {
      say: [`Invoice ${Name} for last month's hours and send it`],
      steps: [
        get('Clients_Query', { name: Name }),
        get('Time_Report', { client, month }),
        put('Invoices_Create', { client, amount: hours * Number(Rate), memo: `Services for ${month}` }),
        put('Invoices_Send', { number: d.draft, to: Email }),
      ],
    }
  }),
  chore('log-time', (d, s) => {
    const [{ Ref: client, Name }, hours] = [s.own(d.clients), s.int(3, 15) / 2]
    const note = s.pick(['design review', 'data import', 'training for new staff', 'fixing the export', 'planning'])
    return {
      say: [`Log ${hours} hours for ${Name}: ${note}`, `I spent ${hours} hours on ${note} for ${Name}`],
      steps: [get('Clients_Query', { name: Name }), put('Time_Log', { client, hours, note })],
    }
  }),
]
