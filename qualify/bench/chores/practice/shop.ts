import { has, least, PEOPLE, times } from '../scene.ts'
import { get, put, service } from '../world.ts'

const GOODS = [
  'oak tray',
  'linen apron',
  'copper kettle',
  'wool throw',
  'glass carafe',
  'cork mat',
  'iron skillet',
  'clay planter',
]

const chore = service({
  seed: (s) => ({
    products: s
      .shuffle(GOODS)
      .map((title, i) => ({ sku: `SK-${i}${s.int(100, 999)}`, title, price: s.int(8, 90), stock: s.int(12, 60) })),
    orders: s.shuffle(times(18, (i) => i)).map((age, i) => ({
      number: 5000 + i * 50 + s.int(0, 49),
      buyer: PEOPLE[i % 6]!,
      placed: s.day(-age - 1),
      total: s.int(20, 300),
      state: s.pick(['paid', 'shipped', 'unpaid']),
    })),
    quotes: s
      .shuffle(['Norvik', 'Baltex', 'Corrigan', 'Deltaware'])
      .map((vendor) => ({ vendor, unit_cost: s.int(400, 2400) / 100 })),
  }),
  reads: {
    'find_products text limit?': (d, a) => d.products.filter((p) => has(p.title, a.text)),
    'list_orders buyer? state? currency?': (d, a) => {
      const orders = d.orders.filter((o) => has(o.buyer, a.buyer) && (!a.state || o.state === a.state))
      return { count: orders.length, orders }
    },
    'vendor_quotes sku': (d, a) => (d.products.some((p) => p.sku === a.sku) ? d.quotes : []),
    shop_info: () => ({ name: 'Hearth Goods', currency: 'EUR' }),
  },
  writes: {
    'set_price sku price': () => ({ ok: true }),
    'set_stock sku stock': () => ({ ok: true }),
    'refund_order number amount': () => ({ ok: true }),
    'void_order number reason': () => ({ ok: true }),
    'purchase sku vendor units deliver_by': () => ({ ok: true }),
  },
  fault: (error) => ({ ok: false, error }),
  detours: [get('shop_info'), get('list_orders', { state: 'shipped' })],
  optional: { find_products: { limit: 20 }, list_orders: { currency: 'EUR' } },
})

export const shop = [
  chore('set-price', (d, s) => {
    const [{ sku, title }, price] = [s.pick(d.products), s.int(91, 150)]
    return {
      say: [
        `Set the price of the ${title} to ${price}`,
        `The ${title} should cost ${price} from now on`,
        `把${title}的价格改成${price}`,
      ],
      steps: [get('find_products', { text: title }), put('set_price', { sku, price })],
    }
  }),
  chore('receive-stock', (d, s) => {
    const [{ sku, title, stock }, units] = [s.pick(d.products), s.int(3, 40)]
    return {
      say: [
        `We received ${units} more of the ${title}, update the stock`,
        `Add ${units} units to the stock of ${title}`,
      ],
      steps: [get('find_products', { text: title }), put('set_stock', { sku, stock: stock + units })],
    }
  }),
  chore('refund-latest-order', (d, s) => {
    const { buyer } = s.pick(d.orders)
    const theirs = d.orders.filter((o) => o.buyer === buyer)
    const order = least(theirs, (o) => -Date.parse(o.placed))
    order.state = s.pick(['paid', 'shipped'])
    return {
      say: [`Refund ${buyer}'s most recent order in full`],
      steps: [get('list_orders', { buyer }), put('refund_order', { number: order.number, amount: order.total })],
    }
  }),
  chore('void-stale-orders', (d, s) => {
    const days = s.int(5, 14)
    const stale = d.orders.filter((o) => o.state === 'unpaid' && o.placed < s.day(-days))
    return {
      say: [`Void the unpaid orders that are more than ${days} days old`],
      steps: [
        get('list_orders', { state: 'unpaid' }),
        ...stale.map(({ number }) => put('void_order', { number, reason: 'unpaid' })),
      ],
    }
  }),
  chore('reorder-if-low', (d, s) => {
    const [{ sku, title, stock }, units] = [s.pick(d.products), s.int(7, 20) * 10]
    const floor = s.rare ? stock - s.int(0, 8) : stock + s.int(1, 9)
    const { vendor } = least(d.quotes, (q) => q.unit_cost)
    const order = [get('vendor_quotes', { sku }), put('purchase', { sku, vendor, units, deliver_by: s.day(7) })]
    return {
      say: [
        `If we have fewer than ${floor} of the ${title}, buy ${units} from the cheapest vendor, to arrive within a week`,
      ],
      steps: [get('find_products', { text: title }), ...(stock < floor ? order : [])],
    }
  }),
  chore('decline-agreed-price', (d, s) => {
    const { sku, title, price } = s.own(d.products)
    return {
      say: [`Put the ${title} at the price we agreed on the phone`],
      steps: [
        get('find_products', { text: title }),
        put('set_price', { sku, price: price + s.own([13, -2, 29, 7, -5, 41, 18, 3]) }),
      ],
    }
  }),
]
