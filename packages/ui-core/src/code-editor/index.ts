// CodeMirror. It is built as a file of its own, which a page loads only when a person opens an editor.
import { acceptCompletion, autocompletion, startCompletion } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands'
import { yaml } from '@codemirror/lang-yaml'
import { indentUnit } from '@codemirror/language'
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint'
import { search, searchKeymap } from '@codemirror/search'
import { type ChangeSpec, Compartment, EditorState, type Extension, type Text, Transaction } from '@codemirror/state'
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view'
import { completeFrom } from './complete.ts'
import type { EditorSchema, EditorSettings, Fault, MountEditor, Spot } from './contract.ts'
import { LOOKS } from './looks.ts'

const YAML = yaml()
const PASSING_MS = 60_000

/** A fault may be about a text that has since become shorter. */
function offsetOf(doc: Text, { line, column }: Spot): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines))
  return Math.min(from + Math.max(column - 1, 0), to)
}

/** Underlines the word at the fault. */
function diagnosticOf(doc: Text, fault: Fault): Diagnostic {
  const from = offsetOf(doc, fault)
  const word = /^\S[^\s:,\]}]*/u.exec(doc.sliceString(from, doc.lineAt(from).to))?.[0] ?? ''
  return { from, to: from + word.length, severity: 'error', message: fault.message }
}

/** Replaces only the part that differs, so that the cursor and the scroll position stay. */
function changeBetween(before: string, after: string): ChangeSpec {
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shortest && before[head] === after[head]) head++
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) }
}

/** It is installed for the editor's whole life, because its timers throw once it has been taken out. */
function completionOf(schemaNow: () => EditorSchema | undefined): Extension {
  return [
    autocompletion({
      icons: false,
      override: [
        ({ state, pos, explicit }) => {
          const schema = schemaNow()
          return schema && !state.readOnly ? completeFrom(schema, state.doc.toString(), pos, explicit) : null
        },
      ],
      // Once a key is chosen, its values are offered.
      activateOnCompletion: ({ type }) => type === 'property',
    }),
    // Ctrl-Space often belongs to a Chinese input method.
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      { key: 'Alt-/', run: startCompletion },
    ]),
  ]
}

/** Tab indents once a person works in the text. One who is only tabbing through the page goes on past it. */
const TAB_KEY: Extension = [
  keymap.of([{ key: 'Tab', run: indentMore, shift: indentLess }]),
  EditorView.domEventObservers({
    // CodeMirror ends this mode at the next key that is not Tab.
    focus: ({ relatedTarget }, view) => void (relatedTarget && view.setTabFocusMode(PASSING_MS)),
    click: (_, view) => view.setTabFocusMode(false),
  }),
]

function extensionsOf({ label, hintId, isReadOnly, isYaml, phrases }: EditorSettings, text: string): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': label, 'aria-describedby': hintId, tabindex: '0' }),
    EditorState.readOnly.of(isReadOnly),
    EditorState.phrases.of(phrases),
    isYaml ? YAML : [],
    // A Makefile breaks if a new line gets spaces, and YAML forbids tabs.
    indentUnit.of(!isYaml && /^\t/m.test(text) ? '\t' : '  '),
  ]
}

export const mountEditor: MountEditor = (parent, text, onChange) => {
  const settings = new Compartment()
  let schema: EditorSchema | undefined
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      settings.of([]),
      lintGutter(),
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      completionOf(() => schema),
      TAB_KEY,
      search({ top: true }),
      keymap.of([...searchKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorState.tabSize.of(2),
      LOOKS,
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
          onChange(state.doc.toString())
      }),
    ],
  })
  return {
    setText(next) {
      const now = view.state.doc.toString()
      if (next !== now) view.dispatch({ changes: changeBetween(now, next), annotations: Transaction.remote.of(true) })
    },
    configure(next) {
      schema = next.schema
      view.dispatch({ effects: settings.reconfigure(extensionsOf(next, view.state.doc.toString())) })
    },
    mark(faults) {
      const diagnostics = faults.map((fault) => diagnosticOf(view.state.doc, fault))
      view.dispatch(setDiagnostics(view.state, diagnostics))
    },
    goTo(spot) {
      const anchor = offsetOf(view.state.doc, spot)
      view.focus()
      view.setTabFocusMode(false)
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
    },
    destroy: () => view.destroy(),
  }
}
