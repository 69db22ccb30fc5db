description: Remove a feature flag that no code uses
match:
  - remove the {flag} flag
  - remove the {flag} feature flag
  - delete the {flag} flag
  - remove feature flag {flag}
inputs:
  flag: { type: string, format: word }
steps:
  - change: config/flags.json
    edits:
      - delete: ${{ inputs.flag }}
  - change: docs/flags.md
    edits:
      - removeLine: "| ${{ inputs.flag }} |"
  - id: references
    run: grep -rIliwF --exclude-dir=.git --exclude-dir=node_modules -e ${{ inputs.flag }} -e ${{ recase(inputs.flag, "camel") }} .
    exitCodes: [0, 1]
    effect: read
  - require: steps.references.exitCode == 1
    message: ${{ inputs.flag }} is still referenced in ${{ join(lines(steps.references.stdout), ", ") }}.
reply: Removed ${{ inputs.flag }} from config/flags.json and docs/flags.md. No code referenced it.
