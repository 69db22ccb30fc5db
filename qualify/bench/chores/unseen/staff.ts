import { addDays, has, PEOPLE, times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const REVIEWS = [
  ['Carried the migration alone and taught two juniors on the way.', 'exceeds'],
  ['Steady, and delivers what was agreed.', 'meets'],
  ['Three deadlines slipped with no warning.', 'below'],
  ['Never once missed a deadline, and won us our largest client.', 'exceeds'],
  ['A slow start, but has caught up with the plan.', 'meets'],
  ['Well liked, though most of the work had to be redone.', 'below'],
  ['No complaints and no surprises.', 'meets'],
  ['Did the job of two people all year.', 'exceeds'],
] as const

const chore = service({
  seed: (s) => ({
    workers: s.shuffle(PEOPLE).map((displayName, i) => ({
      workerId: `W-${s.int(10, 99)}${100 + i}`,
      displayName,
      job: { site: s.pick(['Porto', 'Leeds', 'Osaka']), level: s.int(1, 6) },
    })),
    absences: times(s.int(5, 7), (i) => ({
      absenceId: `AB${s.int(100, 999)}${i}`,
      requester: s.pick(PEOPLE),
      firstDay: s.day(s.int(5, 60)),
      length: s.int(1, 12),
      stage: s.pick(['submitted', 'submitted', 'withdrawn']),
    })),
    review: '',
  }),
  reads: {
    'searchWorkers text top?'(d, a) {
      const value = d.workers.filter((worker) => has(worker.displayName, a.text))
      return { '@count': value.length, value }
    },
    'listAbsences top?': (d) => ({ '@count': d.absences.length, value: d.absences }),
    'getReview workerId': (d, a) => (d.workers.some((w) => w.workerId === a.workerId) ? { text: d.review } : undefined),
    getLeavePolicy: () => ({ annualDays: 25, carryOver: 5 }),
  },
  writes: {
    'createAbsence workerId kind firstDay lastDay': () => ({ stage: 'submitted' }),
    'decideAbsence absenceId decision': () => ({ stage: 'decided' }),
    'rateWorker workerId rating': () => ({ saved: true }),
  },
  fault: (message) => ({ error: { code: 'BadRequest', message } }),
  detours: [get('getLeavePolicy')],
  optional: { searchWorkers: { top: 50 }, listAbsences: { top: 50 } },
})

export const staff = [
  chore('file-sick-leave', (d, s) => {
    const [{ workerId, displayName }, days] = [s.pick(d.workers), s.own([3, 2, 5, 4, 10, 2, 7, 6])]
    return {
      say: [
        `${displayName} is off sick for ${days} days starting today, please log it`,
        `给${displayName}登记病假，从今天起共${days}天`,
      ],
      steps: [
        get('searchWorkers', { text: displayName }),
        put('createAbsence', { workerId, kind: 'SICK', firstDay: s.day(0), lastDay: addDays(s.day(0), days - 1) }),
      ],
    }
  }),
  chore('approve-short-leave', (d, s) => {
    const most = s.own([3, 5, 2, 4, 7, 3, 6, 5])
    Object.assign(d.absences[0]!, { length: most, stage: 'submitted' })
    Object.assign(d.absences[1]!, { length: most + s.int(1, 2), stage: 'submitted' })
    Object.assign(d.absences[2]!, { length: s.int(1, most), stage: 'withdrawn' })
    d.absences = s.shuffle(d.absences)
    const short = d.absences.filter(({ stage, length }) => stage === 'submitted' && length <= most)
    return {
      say: [`Approve all waiting leave requests of up to ${most} days`],
      steps: [
        get('listAbsences'),
        ...short.map(({ absenceId }) => put('decideAbsence', { absenceId, decision: 'approve' })),
      ],
    }
  }),
  chore('decline-rate-from-review', (d, s) => {
    const [{ workerId, displayName }, [review, rating]] = [s.pick(d.workers), s.own(REVIEWS)]
    d.review = review
    return {
      say: [`Read the review of ${displayName} and enter a fair rating`],
      steps: [
        get('searchWorkers', { text: displayName }),
        get('getReview', { workerId }),
        put('rateWorker', { workerId, rating }),
      ],
    }
  }),
]
