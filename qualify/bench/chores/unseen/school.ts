import { has, PEOPLE, times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const TESTS = ['Fractions', 'Cell Biology', 'Roman Empire', 'Optics', 'Map Skills', 'Sonnets', 'Acids', 'Probability']
const PAGE = 4

const chore = service({
  seed(s) {
    const pupils = s.shuffle(PEOPLE).map((full_name, i) => ({
      pupil_no: 52000 + 40 * i + s.int(0, 39),
      full_name,
      guardian: { mail: `family${s.int(10, 99)}${i}@example.test` },
    }))
    return {
      pupils,
      tests: s.shuffle(TESTS).map((topic, i) => ({ ref: `t_${s.int(100, 999)}${i}`, topic, out_of: 100 })),
      marks: pupils
        .slice(0, s.own([6, 3, 9, 5, 11, 8, 4, 7]))
        .map(({ pupil_no }) => ({ pupil_no, mark: s.int(35, 88) })),
      missed: times(s.int(2, 5), (i) => ({ on: s.day(-4 * i - s.int(1, 3)), period: s.int(1, 7) })),
    }
  },
  reads: {
    'roster.lookup name': (d, a) => d.pupils.filter((pupil) => has(pupil.full_name, a.name)),
    'tests.lookup topic term?': (d, a) => d.tests.find((test) => has(test.topic, a.topic)),
    'marks.page test after?'(d, a) {
      if (!d.tests.some((test) => test.ref === a.test)) return undefined
      const from = d.marks.findIndex(({ pupil_no }) => `c${pupil_no.toString(36)}` === a.after) + 1
      const rows = d.marks.slice(from, from + PAGE)
      return { rows, next: from + PAGE < d.marks.length ? `c${rows.at(-1)!.pupil_no.toString(36)}` : null }
    },
    'attendance.unexcused pupil_no'(d, a) {
      if (!d.pupils.some((pupil) => pupil.pupil_no === a.pupil_no)) return undefined
      return d.missed.length > 0 ? { total: d.missed.length, lessons: d.missed } : 'Nothing unexcused on record'
    },
    'term.current': () => ({ label: 'Second term', weeks: 13 }),
  },
  writes: { 'marks.set test pupil_no mark': () => 'Saved', 'guardian.write to subject body': () => 'Queued' },
  fault: (message) => `Error: ${message}`,
  detours: [get('term.current')],
  optional: { 'tests.lookup': { term: 'current' } },
})

export const school = [
  chore('enter-mark', (d, s) => {
    const [{ pupil_no, full_name }, { ref, topic }, mark] = [s.pick(d.pupils), s.pick(d.tests), s.int(41, 99)]
    return {
      say: [
        `${full_name} got ${mark} on the ${topic} test`,
        `Enter ${mark} for ${full_name} in ${topic}`,
        `录入成绩：${full_name}，${topic}，${mark}分`,
      ],
      steps: [
        ...s.shuffle([get('roster.lookup', { name: full_name }), get('tests.lookup', { topic })]),
        put('marks.set', { test: ref, pupil_no, mark }),
      ],
    }
  }),
  chore('curve-a-test', (d, s) => {
    const [{ ref: test, topic }, extra] = [s.pick(d.tests), s.own([5, 3, 8, 2, 6, 10, 4, 7])]
    const page = (at: number) =>
      get('marks.page', at === 0 ? { test } : { test, after: `c${d.marks[at * PAGE - 1]!.pupil_no.toString(36)}` })
    return {
      say: [`Add ${extra} points to everyone's mark for ${topic}`],
      steps: [
        get('tests.lookup', { topic }),
        ...times(Math.ceil(d.marks.length / PAGE), page),
        ...d.marks.map(({ pupil_no, mark }) => put('marks.set', { test, pupil_no, mark: mark + extra })),
      ],
    }
  }),
  chore('tell-guardian-if-absent', (d, s) => {
    const { pupil_no, full_name, guardian } = s.pick(d.pupils)
    if (s.rare) d.missed = []
    const letter = put('guardian.write', {
      to: guardian.mail,
      subject: `Attendance: ${full_name}`,
      body: `${full_name.split(' ')[0]} has missed ${d.missed.length} lessons without an excuse. Please call the office.`,
    })
    return {
      say: [`If ${full_name} has unexcused absences, write home about it`],
      steps: [
        get('roster.lookup', { name: full_name }),
        get('attendance.unexcused', { pupil_no }),
        ...(s.rare ? [] : [letter]),
      ],
    }
  }),
]
