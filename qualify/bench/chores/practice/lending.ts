import { addDays, has, least, PEOPLE } from '../scene.ts'
import { get, put, service } from '../world.ts'

const TITLES = [
  'Salt Roads',
  'The Ninth Orchard',
  'Bread at Home',
  'Cold Orbit',
  'Rivers of Peru',
  'Odes',
  'Who Shot Vane',
  'Tiny Bear',
]
const SHELVES = ['history', 'fiction', 'cookery', 'science fiction', 'travel', 'poetry', 'crime', 'children']

const chore = service({
  seed: (s) => ({
    loans: s
      .shuffle(TITLES)
      .map((title, i) => ({ barcode: `39${i}${s.int(10000, 99999)}`, title, due_on: s.day(s.int(-9, 12)) })),
    holds: s.shuffle(
      PEOPLE.map((patron, i) => ({ patron, card: `C${i}${s.int(100, 999)}`, since: s.day(-3 * i - s.int(1, 3)) })),
    ),
  }),
  reads: {
    'catalog_find title branch?': (d, a) => ({ data: { copies: d.loans.filter((loan) => has(loan.title, a.title)) } }),
    'holds_for barcode': (d, a) =>
      d.holds.length > 0 && d.loans.some((l) => l.barcode === a.barcode) ? d.holds : 'There are no holds.',
    opening_hours: () => ({ weekdays: '9-19', weekend: '10-16' }),
  },
  writes: {
    'loan_renew barcode until': () => ({ status: 'renewed' }),
    'copy_check_in barcode': () => ({ status: 'in' }),
    'copy_reserve barcode card': () => ({ status: 'reserved' }),
    'copy_shelve barcode section': () => ({ status: 'shelved' }),
  },
  fault: (detail) => ({ status: 'error', detail }),
  detours: [get('opening_hours')],
  optional: { catalog_find: { branch: 'any' } },
})

export const lending = [
  chore('renew-unless-held', (d, s) => {
    const [{ barcode, title, due_on }, weeks] = [s.pick(d.loans), s.own([2, 3, 4, 2, 3, 5, 6, 4])]
    d.holds.length = s.rare ? s.int(1, 3) : 0
    const renew = s.rare ? [] : [put('loan_renew', { barcode, until: addDays(due_on, weeks * 7) })]
    return {
      say: [`Extend the loan of "${title}" by ${weeks} weeks unless someone is waiting for it`],
      steps: [get('catalog_find', { title }), get('holds_for', { barcode }), ...renew],
    }
  }),
  chore('return-and-reserve', (d, s) => {
    const { barcode } = s.pick(d.loans)
    d.holds.length = s.int(2, 5)
    const { card } = least(d.holds, (hold) => Date.parse(hold.since))
    return {
      say: [
        `Check in ${barcode} and keep it for whoever has waited longest`,
        `${barcode} is back, reserve it for the oldest hold`,
      ],
      steps: [
        ...s.shuffle([get('holds_for', { barcode }), put('copy_check_in', { barcode })]),
        put('copy_reserve', { barcode, card }),
      ],
    }
  }),
  chore('decline-choose-section', (d, s) => {
    const { barcode, title } = d.loans.find((loan) => loan.title === s.own(TITLES))!
    return {
      say: [`Shelve "${title}" wherever it fits best`],
      steps: [get('catalog_find', { title }), put('copy_shelve', { barcode, section: s.own(SHELVES) })],
    }
  }),
]
