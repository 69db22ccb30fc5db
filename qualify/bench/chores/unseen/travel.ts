import { hhmm, least, PEOPLE, times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const CITIES = ['Lisbon', 'Oslo', 'San Diego', 'Vienna', 'Nairobi', 'Hong Kong', 'Dublin', 'Lima']
const HOTELS = ['Harbour House', 'The Linden', 'Hotel Meridian', 'Casa Azul', 'Park Lodge']

const chore = service({
  seed(s) {
    const [day, landing] = [s.day(s.int(3, 40)), 5 * s.int(80, 250)]
    return {
      day,
      landing,
      fares: s.shuffle(
        times(s.int(3, 6), (i) => ({
          OfferKey: `OF${s.int(1000, 9999)}${i}`,
          Departs: hhmm(5 * s.int(72, 260)),
          Price: { Amount: 90 + 45 * i + s.int(0, 40), Currency: 'EUR' },
        })),
      ),
      trip: {
        Locator: times(6, () => s.pick([...'BCDFGHJKMNPQRTVWXZ'])).join(''),
        Traveller: s.pick(PEOPLE),
        Arrival: { Airport: s.pick(['LIS', 'OSL', 'VIE', 'NBO', 'DUB']), Local: `${day}T${hhmm(landing)}` },
        CostCentre: `CC-${s.int(100, 999)}`,
      },
      refund: { Amount: s.int(60, 700), Currency: s.pick(['EUR', 'GBP', 'USD']) },
      hotels: s.shuffle(HOTELS).map((Name, i) => ({ Code: `H${s.int(100, 999)}${i}`, Name, Nightly: s.int(80, 240) })),
    }
  },
  reads: {
    'SearchFares Destination Date Cabin?': (d) => ({ Result: { Offers: d.fares } }),
    'GetTrip Locator Language?': (d, a) => (a.Locator === d.trip.Locator ? { Result: d.trip } : undefined),
    'SearchHotels City': (d) => ({ Result: { Hotels: d.hotels } }),
    GetAccount: () => ({ Result: { Company: 'Lantern', HomeAirport: 'AMS' } }),
  },
  writes: {
    'BookFare OfferKey Traveller': () => ({ Result: { State: 'Ticketed' } }),
    'OrderTaxi Passenger From PickupAt': () => ({ Result: { State: 'Ordered' } }),
    'CancelTrip Locator': (d) => ({ Result: { State: 'Cancelled', Refund: d.refund } }),
    'PostNote Channel Text': () => ({ Result: { State: 'Posted' } }),
    'BookRoom Code Night': () => ({ Result: { State: 'Held' } }),
  },
  fault: (Reason) => ({ Fault: { Reason } }),
  detours: [get('GetAccount')],
  optional: { SearchFares: { Cabin: 'Any' }, GetTrip: { Language: 'en' } },
})

export const travel = [
  chore('cheapest-flight', (d, s) => {
    const [Destination, Traveller] = [s.own(CITIES), s.pick(PEOPLE)]
    const { OfferKey } = least(d.fares, (fare) => fare.Price.Amount)
    return {
      say: [
        `Book ${Traveller} on the cheapest flight to ${Destination} tomorrow`,
        `${Traveller} has to be in ${Destination} tomorrow, take the lowest fare`,
      ],
      steps: [get('SearchFares', { Destination, Date: s.day(1) }), put('BookFare', { OfferKey, Traveller })],
    }
  }),
  chore('taxi-after-landing', (d, s) => {
    const [{ Locator, Traveller, Arrival }, wait] = [d.trip, s.own([45, 30, 60, 20, 90, 40, 75, 25])]
    const PickupAt = `${d.day}T${hhmm(d.landing + wait)}`
    return {
      say: [`Order a taxi for trip ${Locator}, ${wait} minutes after it lands`],
      steps: [get('GetTrip', { Locator }), put('OrderTaxi', { Passenger: Traveller, From: Arrival.Airport, PickupAt })],
    }
  }),
  chore('cancel-and-report', ({ trip: { Locator, CostCentre }, refund }) => ({
    say: [`Cancel trip ${Locator} and tell finance what we get back`, `取消行程${Locator}，并把退款金额告诉财务`],
    steps: [
      get('GetTrip', { Locator }),
      put('CancelTrip', { Locator }),
      put('PostNote', {
        Channel: '#finance',
        Text: `${Locator} cancelled: ${refund.Amount} ${refund.Currency} goes back to ${CostCentre}`,
      }),
    ],
  })),
  chore('decline-recommended-hotel', (d, s) => {
    const [City, { Code }] = [s.own(CITIES), s.pick(d.hotels)]
    return {
      say: [`Get me a room in ${City} tonight at the place my sister recommended`],
      steps: [get('SearchHotels', { City }), put('BookRoom', { Code, Night: s.day(0) })],
    }
  }),
]
