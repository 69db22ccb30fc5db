import type { ClipboardEvent, KeyboardEvent, ReactNode, TextareaHTMLAttributes } from 'react'

const MOST_ROWS = 10
/** Safari reports the Enter that ends a composition only by this code. */
const INPUT_METHOD_KEY = 229

/** In a form, Enter sends it, as in the chat's composer. Shift+Enter adds a line, and an input method keeps its Enter. */
function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const { key, shiftKey, repeat, nativeEvent, currentTarget } = event
  const isComposing = nativeEvent.isComposing || nativeEvent.keyCode === INPUT_METHOD_KEY
  if (key !== 'Enter' || shiftKey || isComposing || !currentTarget.form) return
  event.preventDefault()
  if (!repeat && !currentTarget.form.querySelector('[type=submit]:disabled')) currentTarget.form.requestSubmit()
}

interface Props extends Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, 'onChange'> {
  value: string
  onChange(event: { target: { value: string } }): void
}

/** Looks like a field of one line, but keeps line breaks, where an `input` would turn them into spaces. */
export function GrowingText(props: Props): ReactNode {
  /** One line that is copied from a terminal brings its line break along, which is no part of the value. */
  function pasteOneLine(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const line = /^(.+)\r?\n$/.exec(event.clipboardData.getData('text'))?.[1]
    if (line === undefined || props.value.includes('\n')) return
    const target = event.currentTarget
    event.preventDefault()
    target.setRangeText(line, target.selectionStart, target.selectionEnd, 'end')
    props.onChange({ target })
  }
  const rows = Math.min(props.value.split('\n').length, MOST_ROWS)
  return <textarea {...props} data-grows rows={rows} onKeyDown={sendOnEnter} onPaste={pasteOneLine} />
}
