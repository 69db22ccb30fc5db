description: Scaffold an empty component and export it
match:
  - scaffold an empty {component} component like the others
  - scaffold an empty {component} component
  - create an empty {component} component
  - add an empty component called {component}
inputs:
  component: { type: string, pattern: '^[A-Z][A-Za-z0-9]*$' }
steps:
  - change: src/components/${{ inputs.component }}/${{ inputs.component }}.tsx
    edits:
      - create: |
          import styles from './${{ inputs.component }}.module.css'

          export interface ${{ inputs.component }}Props {
            children?: React.ReactNode
          }

          export function ${{ inputs.component }}({ children }: ${{ inputs.component }}Props) {
            return <div className={styles.root}>{children}</div>
          }
  - change: src/components/${{ inputs.component }}/${{ inputs.component }}.module.css
    edits:
      - create: |
          .root {
            display: block;
          }
  - change: src/components/${{ inputs.component }}/index.ts
    edits:
      - create: |
          export { ${{ inputs.component }} } from './${{ inputs.component }}'
  - change: src/components/index.ts
    edits:
      - insert: export * from './${{ inputs.component }}'
        at: sorted
reply: Created src/components/${{ inputs.component }} (${{ inputs.component }}.tsx, ${{ inputs.component }}.module.css, index.ts) and exported it from src/components/index.ts.
