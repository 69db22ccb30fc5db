import { expect, test } from 'vitest'
import { fittedLayoutOf } from './layout.ts'
import { treeOf } from './tree.ts'

const tree = (ids, links, parents = new Map()) =>
  treeOf(
    ids.map((id) => ({ id, parent: parents.get(id) })),
    links.map(([from, to]) => ({ from, to })),
  )
const idsIn = ({ rows }) => rows.map((row) => row.map(({ item }) => item?.node.id ?? '|').join(' '))
const many = (count) => Array.from({ length: count }, (_, index) => `s${index}`)

test('a line that passes a row has a lane of its own, and a circle has a line back', () => {
  const links = ['ab', 'bc', 'ac', 'cb', 'xa'].map((pair) => [...pair])
  const layout = fittedLayoutOf(tree(['a', 'b', 'c'], links), 800, false)
  expect(idsIn(layout)).toEqual(['a', 'b |', 'c'])
  expect(layout.rows[2][0].above.filter(({ isBack }) => isBack).map(({ cell }) => cell.item.node.id)).toEqual(['b'])
})

test('whatever the links and the parents, each node is drawn once, inside its block, and none overlap', () => {
  let seed = 1
  const ids = ['__proto__', 'constructor', ...many(10)]
  const any = () => ids[(seed = (seed * 48_271) % 2_147_483_647) % ids.length]
  function drawnIn({ rows, width }) {
    return rows.flatMap((row) => {
      const edges = [0, ...row.flatMap((cell) => [cell.x - cell.width / 2, cell.x + cell.width / 2]), width]
      expect(edges).toEqual(edges.toSorted((a, b) => a - b))
      return row.flatMap(({ item, inside }) => (item ? [item.node.id, ...(inside ? drawnIn(inside) : [])] : []))
    })
  }
  for (let round = 0; round < 200; round++) {
    const pairs = (count) => Array.from({ length: count }, () => [any(), any()])
    const layout = fittedLayoutOf(tree(ids, pairs(round % 25), new Map(pairs(round % 7))), 4000, round % 2 === 0)
    expect(drawnIn(layout).toSorted()).toEqual(ids.toSorted())
  }
})

test('a chain of a thousand, each of which also needs the first, is laid out in order', () => {
  const ids = many(1000)
  const links = ids.slice(1).flatMap((to, index) => [
    [ids[index], to],
    ['s0', to],
  ])
  expect(
    fittedLayoutOf(tree(ids, links), 800, false).rows.map((row) => row.find(({ item }) => item).item.node.id),
  ).toEqual(ids)
})

test('nodes narrow to fit, and there is no chart in a narrow room or for very many branches', () => {
  const nodeWidth = (count, room) => fittedLayoutOf(tree(many(count), []), room, true)?.rows[1][0].width
  expect([nodeWidth(1, 800), nodeWidth(3, 800), nodeWidth(1, 350), nodeWidth(500, 800)]).toEqual([
    520,
    240,
    undefined,
    undefined,
  ])
})

test('after a branch that ran down one side, the flow returns to the middle', () => {
  const links = ['ab', 'bc', 'ad', 'cd', 'de'].map((pair) => [...pair])
  const { rows, width } = fittedLayoutOf(tree([...'abcde'], links), 800, false)
  expect(rows.slice(-2).map(([{ x }]) => x)).toEqual([width / 2, width / 2])
})
