description: Rename a function and every use of it
match:
  - rename the function {oldName} to {newName}
  - rename function {oldName} to {newName}
  - rename the {oldName} function to {newName}
  - change the name of the function {oldName} to {newName}
inputs:
  oldName: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
  newName: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
steps:
  - id: definitions
    run: grep -rhowE -- "(function|const|let|var) +${{ inputs.oldName }}" src
    effect: read
    exitCodes: [0, 1]
  - require: steps.definitions.exitCode == 0 && size(lines(steps.definitions.stdout)) == 1
    message: ${{ inputs.oldName }} is not defined exactly once in src.
  - id: clashes
    run: grep -rlwF -- ${{ inputs.newName }} src
    effect: read
    exitCodes: [0, 1]
  - require: steps.clashes.exitCode == 1
    message: The name ${{ inputs.newName }} is already in use.
  - id: files
    run: grep -rlIwF --exclude-dir=.git --exclude-dir=node_modules -- ${{ inputs.oldName }} . | cut -c3- | sort
    effect: read
  - require: lines(steps.files.stdout).all(f, f.startsWith("src/"))
    message: ${{ inputs.oldName }} also appears outside src.
  - foreach: ${{ lines(steps.files.stdout) }}
    change: ${{ item }}
    edits:
      - replace: ${{ inputs.oldName }}
        with: ${{ inputs.newName }}
        all: true
        word: true
reply: Renamed ${{ inputs.oldName }} to ${{ inputs.newName }} in ${{ join(lines(steps.files.stdout), ", ") }}.
