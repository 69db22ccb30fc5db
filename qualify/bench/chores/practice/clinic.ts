import { has, hhmm, PEOPLE, times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const DOCTORS = ['Abara', 'Feld', 'Quist', 'Sandoval']
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday']

const chore = service({
  seed: (s) => {
    const patients = s
      .shuffle(PEOPLE)
      .map((fullName, i) => ({ mrn: `00${i}${s.int(1000, 9999)}`, fullName, phone: `555-0${s.int(100, 199)}` }))
    const visit = (mrn: string, i: number) => ({
      visitId: `v${i}-${s.int(100, 999)}`,
      mrn,
      doctor: s.pick(DOCTORS),
      date: s.day(s.int(1, 3)),
    })
    const free = () => times(s.int(2, 4), (i) => hhmm(480 + i * 120 + s.int(0, 7) * 15))
    return {
      patients,
      visits: patients.map(({ mrn }, i) => ({
        ...visit(mrn, i),
        time: hhmm(540 + i * 30),
        confirmed: s.int(0, 1) === 0,
      })),
      openings: Object.fromEntries(times(15, (i) => [s.day(i), free()])),
    }
  },
  reads: {
    'searchPatients q includeArchived?': (d, a) => ({ hits: d.patients.filter((p) => has(p.fullName, a.q)) }),
    'getVisits mrn? doctor? date?': (d, a) =>
      d.visits.filter((v) => has(v.mrn, a.mrn) && has(v.doctor, a.doctor) && has(v.date, a.date)),
    'getOpenings doctor from to': (d, a) =>
      Object.fromEntries(Object.entries(d.openings).filter(([date]) => date >= String(a.from) && date <= String(a.to))),
    getDoctors: () => DOCTORS,
  },
  writes: {
    'bookVisit mrn doctor date time': () => ({ booked: true }),
    'moveVisit visitId time': () => ({ moved: true }),
    'sendText mrn message': () => ({ queued: true }),
    'updatePhone mrn phone': () => ({ updated: true }),
  },
  fault: (message) => ({ error: { code: 400, message } }),
  detours: [get('getDoctors')],
  optional: { searchPatients: { includeArchived: false } },
})

export const clinic = [
  chore('new-phone', (d, s) => {
    const [{ mrn, fullName }, phone] = [s.pick(d.patients), `555-0${s.int(200, 999)}`]
    return {
      say: [
        `${fullName} has a new number: ${phone}`,
        `Change the phone of ${fullName} to ${phone}`,
        `${fullName}的电话换成${phone}了`,
      ],
      steps: [get('searchPatients', { q: fullName }), put('updatePhone', { mrn, phone })],
    }
  }),
  chore('book-first-opening', (d, s) => {
    const [{ mrn, fullName }, doctor, weekday] = [s.pick(d.patients), s.pick(DOCTORS), s.own([3, 0, 4, 1, 3, 0, 4, 1])]
    const date = s.day(7 - ((s.weekday + 6) % 7) + weekday)
    return {
      say: [`Book ${fullName} into Dr ${doctor}'s first opening on ${WEEKDAYS[weekday]} of next week`],
      steps: [
        ...s.shuffle([get('searchPatients', { q: fullName }), get('getOpenings', { doctor, from: date, to: date })]),
        put('bookVisit', { mrn, doctor, date, time: d.openings[date]![0]! }),
      ],
    }
  }),
  chore('delay-visit', (d, s) => {
    const [at, minutes] = [s.int(0, 11), s.own([15, 45, 20, 90, 30, 10, 75, 40])]
    const { mrn, fullName } = d.patients[at]!
    return {
      say: [`Push ${fullName}'s visit back by ${minutes} minutes`, `把${fullName}的预约推迟${minutes}分钟`],
      steps: [
        get('searchPatients', { q: fullName }),
        get('getVisits', { mrn }),
        put('moveVisit', { visitId: d.visits[at]!.visitId, time: hhmm(540 + at * 30 + minutes) }),
      ],
    }
  }),
  chore('remind-unconfirmed', (d, s) => {
    const [doctor, date] = [s.pick(DOCTORS), s.day(1)]
    for (const visit of s.shuffle(d.visits).slice(0, 4)) Object.assign(visit, { doctor, date })
    const due = d.visits.filter((v) => v.doctor === doctor && v.date === date && !v.confirmed)
    return {
      say: [`Text everyone who hasn't confirmed for Dr ${doctor} tomorrow`],
      steps: [
        get('getVisits', { doctor, date }),
        ...due.map(({ mrn, time }) =>
          put('sendText', { mrn, message: `Please confirm your ${time} visit with Dr ${doctor}.` }),
        ),
      ],
    }
  }),
]
