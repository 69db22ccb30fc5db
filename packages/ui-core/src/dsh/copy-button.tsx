import { type ReactNode, useState } from 'react'
import { useOwnText } from '../texts.ts'

const COPIED_MS = 1500

export function CopyButton({ text, label, hint }: { text: string; label: string; hint?: string }): ReactNode {
  const t = useOwnText()
  const [isCopied, setCopied] = useState(false)
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text)
    setCopied(true)
    setTimeout(() => setCopied(false), COPIED_MS)
  }
  // Where the browser refuses, the button does not say "Copied", and the text can still be selected.
  return (
    <button type="button" className="cx-copy" title={hint} onClick={() => copy().catch(() => {})}>
      {isCopied ? t('Copied') : label}
    </button>
  )
}
