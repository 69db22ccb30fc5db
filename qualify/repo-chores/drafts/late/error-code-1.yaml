description: Add an error with the next code, and document it
match:
  - add error {name} with the message {message}
  - add error {name} with message {message}
  - add an error code {name} with the message {message}
  - define a new error {name} with the message {message}
inputs:
  name: { type: string, pattern: '^Err[A-Z][A-Za-z0-9]*$' }
  message: { type: string, format: text, pattern: '^[^"\\|]+$' }
steps:
  - id: source
    file: errors/codes.go
  - id: docs
    file: docs/errors.md
  - id: usedCodes
    set: ${{ captureAll(steps.source.text, r"Err\w+\s*=\s*(\d+)") + captureAll(steps.docs.text, r"(?m)^\|\s*(\d+)\s*\|") }}
  - id: code
    set: ${{ int(steps.usedCodes.maxBy(c, int(c))) + 1 }}
  - require: "!mentions(steps.source.text, inputs.name) && !mentions(steps.docs.text, inputs.name)"
    message: The error ${{ inputs.name }} already exists.
  - change: errors/codes.go
    edits:
      - insert: ${{ inputs.name }} = ${{ steps.code }}
        under: const (
      - insert: '${{ inputs.name }}: "${{ inputs.message }}",'
        under: var messages
  - change: docs/errors.md
    edits:
      - insert: "| ${{ steps.code }} | ${{ inputs.name }} | ${{ inputs.message }} |"
        among: "|"
reply: Added ${{ inputs.name }} (code ${{ steps.code }}, "${{ inputs.message }}") to errors/codes.go and docs/errors.md.
