export {
  Button,
  IconBranchOutline16,
  IconChecklistOutline14,
  IconChevronLeftOutline14,
  IconCodeOutline16,
  IconEditOutline16,
  IconPlayOutline16,
  IconRefreshOutline16,
  IconStopFill16,
  IconSparkle16,
  IconUserOutline16,
} from '@deepseek-ai/dsh-client-ui-primitives'
export { Bars } from './bars.tsx'
export type { EditorSchema, Fault, MountEditor, Spot } from './code-editor/contract.ts'
export { Code, Diff, NumberedCode } from './code.tsx'
export { Channel, type Endpoints, type Gives, type Takes } from './dsh/channel.ts'
export { showCommands } from './dsh/commands.tsx'
export { type BrowserContext, fillSlot, SERVICES, type SessionList } from './dsh/context.ts'
export { defineHalf } from './dsh/half.ts'
export { defineSmallHalf, type Half } from './dsh/mount.ts'
export { SessionName } from './dsh/session-name.tsx'
export { Drawing } from './drawing.tsx'
export { Editor } from './editor.tsx'
export { Checkbox, Field, Form, Search, Select } from './fields.tsx'
export { Graph, type GraphPanel, NumberedLines } from './graph/graph.tsx'
export type { GraphNode, Link } from './graph/tree.ts'
export { useKept } from './kept.ts'
export { useLease } from './lease.ts'
export { Markdown } from './markdown.tsx'
export { Observable, useObserved } from './observable.ts'
export { Dock, Page, Pane, SidebarButton } from './page.tsx'
export * from './parts.tsx'
export { type Action, Loaded, Offline, type Query, useAction, useQuery } from './query.tsx'
export { SchemaFields } from './schema-fields.tsx'
export { useStored, useUnsaved } from './stored.ts'
export { type Column, Table } from './table.tsx'
export { Tabs } from './tabs.tsx'
export {
  addHostTexts,
  defineTexts,
  formatDuration,
  formatNumber,
  formatTime,
  HostText,
  locale,
  type Translate,
  useHostText,
} from './texts.ts'
export { type Span, Waterfall } from './waterfall.tsx'
export { translateReplies } from './dsh/replies.tsx'
export type { ResultTexts } from './recognize-result.ts'
export { addResultTexts } from './result-text.tsx'
