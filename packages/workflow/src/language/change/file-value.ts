/** What is at a path: a file's bytes, a folder or anything else that holds no text, or nothing. */
export type Found = Uint8Array | 'folder' | undefined

/** The result of a `file` step. */
export type FileValue = { exists: boolean; text: string | null }

export const BOM = '\uFEFF'

/** The text with its BOM and line ends as they are. Nothing for a binary file, or one that is not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
  } catch {
    return undefined
  }
}

export const withoutBom = (text: string): string => (text.startsWith(BOM) ? text.slice(1) : text)

export function fileValue(found: Found): FileValue {
  const text = found === undefined || found === 'folder' ? undefined : decodeText(found)
  return { exists: found !== undefined, text: text === undefined ? null : withoutBom(text).replaceAll('\r\n', '\n') }
}
