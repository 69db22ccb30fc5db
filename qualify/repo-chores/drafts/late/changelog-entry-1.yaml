description: Add an entry to the Unreleased part of the changelog
match:
  - "add a changelog entry under {section}: {entry}"
  - "add to the changelog under {section}: {entry}"
  - "new changelog entry under {section}: {entry}"
  - add {entry} to the changelog under {section}
inputs:
  section: { type: string, enum: [Added, Changed, Deprecated, Removed, Fixed, Security] }
  entry: { type: string, format: text }
steps:
  - change: CHANGELOG.md
    edits:
      - insert: "- ${{ inputs.entry }}"
        under: ["## Unreleased", "### ${{ inputs.section }}"]
reply: Added "${{ inputs.entry }}" under Unreleased > ${{ inputs.section }} in CHANGELOG.md.
