// What the page and the separately loaded code editor know of each other.

/** A place in a text. Both numbers begin at 1. */
export interface Spot {
  line: number
  column: number
}

export interface Fault extends Spot {
  message: string
}

/** The part of JSON Schema that completion reads. */
export interface EditorSchema {
  type?: string | string[]
  description?: string
  enum?: unknown[]
  properties?: Record<string, EditorSchema | false>
  additionalProperties?: EditorSchema | boolean
  /** A key that is `false` under another key's name is not offered beside it. */
  dependentSchemas?: Record<string, EditorSchema>
  items?: EditorSchema
  $ref?: string
  $defs?: Record<string, EditorSchema>
}

export interface EditorSettings {
  label: string
  isReadOnly: boolean
  isYaml: boolean
  schema: EditorSchema | undefined
  /** The element that says which keys to press. */
  hintId: string
  /** CodeMirror's own texts, in the page's language. */
  phrases: Record<string, string>
}

/** An editor in the page. Its texts have no BOM, and their lines end in `\n`. */
export interface MountedEditor {
  setText(text: string): void
  configure(settings: EditorSettings): void
  mark(faults: Fault[]): void
  goTo(spot: Spot): void
  destroy(): void
}

export type MountEditor = (parent: HTMLElement, text: string, onChange: (text: string) => void) => MountedEditor
