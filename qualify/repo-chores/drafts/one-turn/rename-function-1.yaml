description: Rename a function and its uses in src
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
    run: grep -rIhE -e "\bfunction +${{ inputs.oldName }} *\(" -e "\bconst +${{ inputs.oldName }} *= *(async *)?(function\b|(\([^()]*\)|\w+) *=>)" src
    exitCodes: [0, 1]
    effect: read
  - require: steps.definitions.exitCode == 0 && size(lines(steps.definitions.stdout)) == 1
    message: The function ${{ inputs.oldName }} is not defined exactly once in src.
  - id: clashes
    run: grep -rIlwF -e ${{ inputs.newName }} src
    exitCodes: [0, 1]
    effect: read
  - require: steps.clashes.exitCode == 1
    message: The name ${{ inputs.newName }} is already in use.
  - id: files
    run: grep -rIlwF --exclude-dir=.git --exclude-dir=node_modules -e ${{ inputs.oldName }} . | cut -c3- | sort
    effect: read
  - require: lines(steps.files.stdout).all(f, f.startsWith("src/"))
    message: ${{ inputs.oldName }} also appears outside src.
  - id: ambiguous
    run: grep -rIlE -e "[./'\"-]${{ inputs.oldName }}\b" -e "\b${{ inputs.oldName }}['\":]" src
    exitCodes: [0, 1]
    effect: read
  - require: steps.ambiguous.exitCode == 1
    message: ${{ inputs.oldName }} also appears as a property, a path or a string.
  - foreach: ${{ lines(steps.files.stdout) }}
    change: ${{ item }}
    edits:
      - replace: ${{ inputs.oldName }}
        with: ${{ inputs.newName }}
        all: true
        word: true
reply: Renamed ${{ inputs.oldName }} to ${{ inputs.newName }} in ${{ join(lines(steps.files.stdout), ", ") }}.
