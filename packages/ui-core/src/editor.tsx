import type { ReactNode } from 'react'

interface EditorProps {
  label: string
  value: string
  onChange(value: string): void
  isReadOnly?: boolean
}

export function Editor({ label, value, onChange, isReadOnly }: EditorProps): ReactNode {
  return (
    <textarea
      className="cx-control cx-editor"
      aria-label={label}
      spellCheck={false}
      readOnly={isReadOnly}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}
