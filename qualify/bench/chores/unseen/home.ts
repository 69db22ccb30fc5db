import { times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const ROOMS = ['kitchen', 'living room', 'study', 'guest room', 'attic', 'hallway', 'nursery', 'garage']

const chore = service({
  seed: (s) => ({
    areas: Object.fromEntries(
      ROOMS.map((room) => {
        const lamps = times(s.int(3, 5), (i) => ({
          entity: `light.${s.int(4096, 65535).toString(16)}${i}`,
          kind: 'light',
          state: i === 0 ? 'on' : i === 1 ? 'off' : s.pick(['on', 'off']),
        }))
        const socket = { entity: `switch.${s.int(4096, 65535).toString(16)}`, kind: 'switch', state: 'on' }
        return [room, s.shuffle([...lamps, socket])]
      }),
    ),
  }),
  reads: {
    'hub-area area verbose?': (d, a) => d.areas[String(a.area)],
    'hub-status': () => ({ online: true, firmware: '7.2.1' }),
  },
  writes: {
    'hub-heat zone celsius': () => ({ accepted: true }),
    'hub-power entity to': () => ({ accepted: true }),
    'hub-guest-code label expires': () => ({ accepted: true, sentTo: 'owner' }),
  },
  fault: (why) => ({ accepted: false, why }),
  detours: [get('hub-status')],
  optional: { 'hub-area': { verbose: false } },
})

export const home = [
  chore('set-heating', (_, s) => {
    const [zone, celsius] = [s.own(ROOMS), s.int(34, 47) / 2]
    return {
      say: [`Set the ${zone} to ${celsius} degrees`, `Heating in the ${zone}: ${celsius}°C please`],
      steps: [put('hub-heat', { zone, celsius })],
    }
  }),
  chore('lights-out', (d, s) => {
    const area = s.own(ROOMS)
    const lit = d.areas[area]!.filter(({ kind, state }) => kind === 'light' && state === 'on')
    return {
      say: [`Turn off whatever lights are on in the ${area}`, `Lights out in the ${area}`],
      steps: [get('hub-area', { area }), ...lit.map(({ entity }) => put('hub-power', { entity, to: 'off' }))],
    }
  }),
  chore('door-code-until-friday', (_, s) => {
    const label = s.own(['plumber', 'dog walker', 'cleaner', 'painter', 'babysitter', 'gardener', 'nurse', 'roofer'])
    const friday = s.day(((11 - s.weekday) % 7) + 1)
    return {
      say: [`Make a door code for the ${label} that works until the coming Friday evening`],
      steps: [put('hub-guest-code', { label, expires: `${friday} 18:00` })],
    }
  }),
]
