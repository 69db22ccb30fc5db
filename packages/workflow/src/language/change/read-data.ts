import { messageOf } from '@crystra/host-kit/errors'
import { ValueError } from '../value-error.ts'
import { readJson } from './json-tree.ts'
import type { Data } from './tree.ts'
import { readYaml } from './yaml-tree.ts'

const FRONT_MATTER = /^---\n[^]*?\n(?=---\n)/

/** The reader for a file that holds data, known by its name or else by how it starts. */
function readerFor(path: string, text: string): (() => Data) | undefined {
  if (/\.ya?ml$/i.test(path)) return () => readYaml(text)
  if (/\.jsonc?$/i.test(path) || /^\s*\{/.test(text)) return () => readJson(text)
  const frontMatter = FRONT_MATTER.exec(text)?.[0]
  return frontMatter === undefined ? undefined : () => readYaml(text, frontMatter.length)
}

export function readData(path: string, text: string): Data {
  const read = readerFor(path, text)
  if (!read) {
    throw new ValueError(
      'Paths work in JSON, YAML and front matter only. Here, use "replaceLine", "insert" or "removeLine", with "under" for a section.',
    )
  }
  try {
    return read()
  } catch (error) {
    throw new ValueError(`The file is ${messageOf(error)}.`)
  }
}
