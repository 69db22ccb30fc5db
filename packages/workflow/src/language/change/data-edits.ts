import { isObject, type Json } from '@crystra/host-kit/json'
import { shorten } from '@crystra/host-kit/text'
import { ValueError } from '../value-error.ts'
import { deleteBlock, insertBlock, setBlock } from './block.ts'
import { deleteBracketed, insertBracketed, setBracketed } from './bracketed.ts'
import type { AddItem, DataEdit, Delete, Position, SetKey } from './edit.ts'
import { segmentsOf } from './key-path.ts'
import { indexFor } from './order.ts'
import type { Splice } from './splice.ts'
import type { Data, Entry, NewEntry } from './tree.ts'
import { nameOf, notThere, type Reached, walk } from './walk.ts'

const show = (value: Json): string => shorten(JSON.stringify(value), 80)
const isEmpty = ({ tree }: Reached): boolean => tree.kind === 'scalar' && tree.value() === null

/** Text that is equal for equal values, whatever the order of their keys. */
function canonical(value: Json): string {
  const sorted = (inner: Json): Json =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner
  return JSON.stringify(value, (_, inner: Json) => sorted(inner))
}

/** In a list, 80 and "80" are the same item. */
const identityOf = (value: Json): string => (typeof value === 'object' ? canonical(value) : String(value))

/** A mapping sorts by its first field. */
const sortNameOf = (value: Json): string => identityOf(isObject(value) ? (Object.values(value)[0] ?? '') : value)

function replaceValue(data: Data, { from }: Reached, value: Json): Splice[] {
  if (!from) throw new ValueError('The path leads to a whole document. Name a key in it.')
  return (from.parent.tree.isBracketed ? setBracketed : setBlock)(data, from.entry, value)
}

function insertEntry(data: Data, { tree }: Reached, at: Position | undefined, added: NewEntry): Splice[] {
  const names = tree.entries().map((entry) => entry.key ?? (at === 'sorted' ? sortNameOf(entry.tree.value()) : ''))
  const index = indexFor(at, names, added.key ?? sortNameOf(added.value))
  return (tree.isBracketed ? insertBracketed : insertBlock)(data, tree, index, added)
}

function deleteEntry(data: Data, { tree, from }: Reached, entry: Entry): Splice[] {
  return tree.isBracketed ? deleteBracketed(data, tree, entry) : deleteBlock(data, tree, entry, from?.entry)
}

function setKey(data: Data, edit: SetKey): Splice[] {
  const reached = walk(data, segmentsOf(edit.set))
  const { tree, missing } = reached
  if (missing.length === 0) {
    if (edit.new === true) throw new ValueError(`${nameOf(reached)} is already there.`)
    return canonical(tree.value()) === canonical(edit.value) ? [] : replaceValue(data, reached, edit.value)
  }
  if (!edit.new) throw notThere(reached, missing.length === 1 ? ' To add it, write "new: true".' : '')
  if (missing.some(isObject) || (tree.kind !== 'mapping' && !isEmpty(reached))) throw notThere(reached)
  if (missing.length > 1 && !edit.parents) throw notThere(reached, ' To make it too, write "parents: true".')

  const [key = '', ...inner] = missing.map(String)
  const value = inner.reduceRight<Json>((held, name) => ({ [name]: held }), edit.value)
  return isEmpty(reached)
    ? replaceValue(data, reached, { [key]: value })
    : insertEntry(data, reached, edit.at, { key, value })
}

function itemsEqualTo(reached: Reached, value: Json): Entry[] {
  if (reached.tree.kind === 'alias') throw notThere(reached)
  if (reached.tree.kind !== 'list' && !isEmpty(reached)) {
    throw new ValueError(`${nameOf(reached)} is not a list. For a key, use "set", or "delete" with no "value".`)
  }
  const identity = identityOf(value)
  return reached.tree.entries().filter(({ tree }) => identityOf(tree.value()) === identity)
}

/** A mapping is known by its `id` or `name`, where those tell the list's items apart. */
function refuseSameName(reached: Reached, value: Json): void {
  const field = ['id', 'name'].find((name) => isObject(value) && name in value)
  if (field === undefined) return
  const nameIn = (item: Json): string[] =>
    isObject(item) && item[field] !== undefined ? [identityOf(item[field])] : []
  const names = reached.tree.entries().flatMap(({ tree }) => nameIn(tree.value()))
  const [name = ''] = nameIn(value)
  if (names.includes(name) && new Set(names).size === names.length) {
    throw new ValueError(`An item with the ${field} ${show(name)} is already there, in ${nameOf(reached)}.`)
  }
}

function addItem(data: Data, { add, value, at }: AddItem): Splice[] {
  const reached = walk(data, segmentsOf(add))
  if (reached.missing.length > 0) throw notThere(reached)
  if (itemsEqualTo(reached, value).length > 0)
    throw new ValueError(`${show(value)} is already there, in ${nameOf(reached)}.`)
  refuseSameName(reached, value)
  return isEmpty(reached) ? replaceValue(data, reached, [value]) : insertEntry(data, reached, at, { value })
}

function deleteAt(data: Data, edit: Delete): Splice[] {
  const reached = walk(data, segmentsOf(edit.delete))
  if (reached.missing.length > 0) throw notThere(reached)
  if (edit.value === undefined) {
    if (!reached.from) throw new ValueError('The path leads to a whole document. Name a key in it.')
    return deleteEntry(data, reached.from.parent, reached.from.entry)
  }
  const [item, ...others] = itemsEqualTo(reached, edit.value)
  if (!item) throw new ValueError(`${nameOf(reached)} has no item ${show(edit.value)}.`)
  if (others.length > 0) throw new ValueError(`${nameOf(reached)} has ${show(edit.value)} ${others.length + 1} times.`)
  return deleteEntry(data, reached, item)
}

/** A `set`, an `add` or a `delete`. */
export function editData(data: Data, edit: DataEdit): Splice[] {
  if ('set' in edit) return setKey(data, edit)
  return 'add' in edit ? addItem(data, edit) : deleteAt(data, edit)
}
