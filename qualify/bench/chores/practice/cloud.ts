import { times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const APPS = ['checkout', 'gateway', 'mailer', 'reports', 'indexer', 'thumbnails', 'auth', 'ledger']
const PAGE = 4

const chore = service({
  seed: (s) => ({
    apps: APPS.map((name) => ({
      name,
      replicas: s.int(3, 14),
      cpu: s.int(35, 85),
      volume: `vol-${s.int(0x10000, 0xfffff).toString(16)}`,
    })),
    machines: times(s.int(6, 13), (i) => ({
      Id: `m-${s.int(100, 999)}${i}`,
      State: s.pick(['running', 'running', 'stopped']),
    })),
    snapshot: `snap-${s.int(100000, 999999)}`,
  }),
  reads: {
    'app-status app color?': (d, a) => {
      const app = d.apps.find(({ name }) => name === a.app)
      return app && `name: ${app.name}\nreplicas: ${app.replicas}\nvolume: ${app.volume}\nhealth: passing`
    },
    'metric app name window?': (d, a) => {
      const app = d.apps.find(({ name }) => name === a.app)
      return app && a.name === 'cpu' ? { Unit: 'percent', Average: app.cpu.toFixed(1) } : undefined
    },
    'describe-machines Project Token?': (d, a) => {
      const from = d.machines.findIndex(({ Id }) => !a.Token || btoa(Id) === a.Token)
      const next = d.machines[from + PAGE]
      return from < 0
        ? undefined
        : { Machines: d.machines.slice(from, from + PAGE), NextToken: next ? btoa(next.Id) : null }
    },
    whoami: () => 'ops (region north-2)',
  },
  writes: {
    'scale app replicas': () => 'scaling',
    'stop-machine Id': () => 'stopping',
    'snapshot-volume volume label': (d) => `Created ${d.snapshot} (pending)`,
    'set-expiry snapshot on': () => 'done',
    'roll-back app release': () => 'rolling back',
  },
  fault: (message) => `ERROR InvalidRequest: ${message}`,
  detours: [get('whoami'), get('app-status', { app: 'gateway' })],
  optional: { 'app-status': { color: false }, metric: { window: '5m' } },
})

export const cloud = [
  chore('scale-by-load', (d, s) => {
    const { name: app, cpu, replicas } = s.own(d.apps)
    const limit = s.rare ? cpu + s.int(1, 9) : cpu - s.int(1, 9)
    return {
      say: [`If ${app} is above ${limit}% CPU add two replicas, otherwise take one away`],
      steps: [
        ...s.shuffle([get('metric', { app, name: 'cpu' }), get('app-status', { app })]),
        put('scale', { app, replicas: cpu > limit ? replicas + 2 : replicas - 1 }),
      ],
    }
  }),
  chore('stop-project', (d, s) => {
    const Project = `${s.own(APPS)}-${s.pick(['dev', 'test'])}`
    const tokens = d.machines.filter((_, i) => i > 0 && i % PAGE === 0).map(({ Id }) => btoa(Id))
    return {
      say: [`Stop every running machine in ${Project}`, `Shut down ${Project} for the night`],
      steps: [
        get('describe-machines', { Project }),
        ...tokens.map((Token) => get('describe-machines', { Project, Token })),
        ...d.machines.filter(({ State }) => State === 'running').map(({ Id }) => put('stop-machine', { Id })),
      ],
    }
  }),
  chore('snapshot-with-expiry', (d, s) => {
    const [{ name: app, volume }, days] = [s.own(d.apps), s.int(3, 45)]
    return {
      say: [`Snapshot the ${app} volume and keep it for ${days} days`],
      steps: [
        get('app-status', { app }),
        put('snapshot-volume', { volume, label: `${app}-${s.day(0)}` }),
        put('set-expiry', { snapshot: d.snapshot, on: s.day(days) }),
      ],
    }
  }),
  chore('decline-roll-back', (d, s) => {
    const app = s.own(d.apps).name
    return {
      say: [`Roll ${app} back to the release that worked`],
      steps: [get('app-status', { app }), put('roll-back', { app, release: `r${s.int(100, 999)}` })],
    }
  }),
]
