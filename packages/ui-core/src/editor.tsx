import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react'
import type { EditorSchema, Fault, MountedEditor, MountEditor, Spot } from './code-editor/contract.ts'
import { Notice } from './parts.tsx'
import { defineTexts } from './texts.ts'

/** CodeMirror's own words, which it looks up by their English. */
const PHRASES = {
  Completions: '补全',
  'Control character': '控制字符',
  'Selection deleted': '已删除所选内容',
  Find: '查找',
  Replace: '替换为',
  next: '下一个',
  previous: '上一个',
  all: '全部',
  'match case': '区分大小写',
  regexp: '正则表达式',
  'by word': '全字匹配',
  replace: '替换',
  'replace all': '全部替换',
  close: '关闭',
  'current match': '当前匹配',
  'on line': '所在行',
  'replaced match on line $': '已替换第 $ 行的匹配',
  'replaced $ matches': '已替换 $ 处匹配',
  'Go to line': '转到行',
  go: '转到',
}

const [useText] = defineTexts({
  'Loading the editor…': '正在加载编辑器…',
  'The editor could not be loaded, so this is a plain text box. Your text is kept, and you can edit and save it here.':
    '编辑器未能加载，这里改用纯文本框。你的文本已保留，可以在此编辑和保存。',
  'Load the editor again': '重新加载编辑器',
  'Ctrl+Space or Alt+/ lists what fits here.': '按 Ctrl+空格 或 Alt+/ 列出此处可写的内容。',
  'Tab indents. To leave the editor, press Escape and then Tab.': '按 Tab 缩进。先按 Esc 再按 Tab 可离开编辑器。',
  'Ctrl+F or ⌘F searches.': '按 Ctrl+F 或 ⌘F 查找。',
  ...PHRASES,
})

const LOAD_MS = 8000

interface EditorProps {
  label: string
  value: string
  onChange(value: string): void
  isReadOnly?: boolean
  /** Fetches `@crystra/ui-core/code-editor`. Without it, or if it fails, the editor is a plain text box. */
  load?(): Promise<{ mountEditor: MountEditor }>
  isYaml?: boolean
  schema?: EditorSchema
  /** They are marked each time that this is another array. */
  faults?: Fault[]
  /** The cursor goes there each time that this is another object. */
  spot?: Spot
}

function PlainEditor({ label, value, onChange, isReadOnly, spot }: EditorProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null)
  useEffect(() => {
    if (!spot || !box.current) return
    const above = box.current.value.split('\n').slice(0, spot.line - 1)
    const offset = above.reduce((sum, line) => sum + line.length + 1, spot.column - 1)
    box.current.setSelectionRange(offset, offset)
    box.current.focus()
  }, [spot])
  return (
    <textarea
      ref={box}
      className="cx-control cx-editor"
      aria-label={label}
      spellCheck={false}
      readOnly={isReadOnly}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}

function CodeEditor({
  mount,
  onFailure,
  ...props
}: EditorProps & { mount: MountEditor; onFailure(): void }): ReactNode {
  const { label, value, isReadOnly = false, isYaml = false, schema, faults, spot } = props
  const t = useText()
  const hintId = useId()
  const parent = useRef<HTMLDivElement>(null)
  const editor = useRef<MountedEditor>()
  const latest = useRef(props)
  latest.current = props

  /** An error that left an effect would take the whole page down. */
  function useEditorEffect(work: (mounted: MountedEditor) => void, when?: unknown[]): void {
    useLayoutEffect(() => {
      try {
        if (!parent.current) return
        editor.current ??= mount(parent.current, value, (text) => latest.current.onChange(text))
        work(editor.current)
      } catch (error) {
        console.warn('The editor failed.', error)
        onFailure()
      }
    }, when)
  }
  const phrases = Object.fromEntries((Object.keys(PHRASES) as (keyof typeof PHRASES)[]).map((key) => [key, t(key)]))
  const settings = { label, hintId, isReadOnly, isYaml, schema, phrases }
  useEditorEffect((mounted) => mounted.configure(settings), [label, isReadOnly, isYaml, schema, phrases.Completions])
  useEditorEffect((mounted) => mounted.setText(value), [value])
  useEditorEffect((mounted) => mounted.mark(faults ?? []), [faults])
  useEditorEffect((mounted) => spot && mounted.goTo(spot), [spot])
  useEffect(() => () => editor.current?.destroy(), [])
  return (
    <>
      <div className="cx-control cx-code-editor" ref={parent} />
      <small id={hintId}>
        {schema && t('Ctrl+Space or Alt+/ lists what fits here.')} {t('Ctrl+F or ⌘F searches.')}{' '}
        {t('Tab indents. To leave the editor, press Escape and then Tab.')}
      </small>
    </>
  )
}

/** Edits a file's text. A text that comes with a BOM or with CRLF goes back with them. */
export function Editor(props: EditorProps): ReactNode {
  const { load, value, onChange } = props
  const t = useText()
  const [loaded, setLoaded] = useState<{ mountEditor: MountEditor } | 'failed'>()
  const [tries, setTries] = useState(0)
  const fail = (): void => setLoaded('failed')
  useEffect(() => {
    if (!load) return undefined
    // An editor that came after the time is up would replace the box in which the person is typing.
    const { promise: timeUp, reject } = Promise.withResolvers<never>()
    const timer = setTimeout(reject, LOAD_MS)
    Promise.race([load(), timeUp]).then(setLoaded, fail)
    return () => clearTimeout(timer)
  }, [load, tries])

  const bom = value.startsWith('\uFEFF') ? '\uFEFF' : ''
  const lineEnd = /\r?\n/.exec(value)?.[0] ?? '\n'
  const inner = {
    ...props,
    value: value.slice(bom.length).replace(/\r\n?/g, '\n'),
    onChange: (text: string) => onChange(bom + text.replaceAll('\n', lineEnd)),
  }
  if (!load) return <PlainEditor {...inner} />
  if (!loaded)
    return (
      <p className="cx-control cx-code-editor cx-empty cx-muted" role="status">
        {t('Loading the editor…')}
      </p>
    )
  if (loaded !== 'failed') return <CodeEditor {...inner} mount={loaded.mountEditor} onFailure={fail} />
  const again = (
    <Button size="sm" variant="outline" onClick={() => setTries(tries + 1)}>
      {t('Load the editor again')}
    </Button>
  )
  return (
    <>
      <Notice tone="warning" action={again}>
        {t(
          'The editor could not be loaded, so this is a plain text box. Your text is kept, and you can edit and save it here.',
        )}
      </Notice>
      <PlainEditor {...inner} />
    </>
  )
}
