description: Add an entry to a section of Unreleased in CHANGELOG.md
match:
  - "add a changelog entry under {section}: {entry}"
  - "add an entry to the changelog under {section}: {entry}"
  - "new changelog entry under {section}: {entry}"
  - "add to the changelog under {section}: {entry}"
inputs:
  section: { type: string, enum: [Added, Changed, Deprecated, Removed, Fixed, Security] }
  entry: { type: string, format: text }
steps:
  - change: CHANGELOG.md
    edits:
      - insert: "- ${{ inputs.entry }}"
        under: ["## Unreleased", "### ${{ inputs.section }}"]
reply: Added "${{ inputs.entry }}" to the end of Unreleased > ${{ inputs.section }} in CHANGELOG.md.
