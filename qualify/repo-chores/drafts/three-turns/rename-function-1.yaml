description: Rename a JavaScript function and update its imports and calls
match:
  - rename the function {old_name} to {new_name}
  - rename function {old_name} to {new_name}
  - rename the {old_name} function to {new_name}
  - change the name of the function {old_name} to {new_name}
inputs:
  old_name: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
  new_name: { type: string, pattern: "^[A-Za-z_][A-Za-z0-9_]*$" }
steps:
  - id: definitions
    run: grep -rhE --include='*.js' --exclude-dir=node_modules -e "\bfunction[ *]+${{ inputs.old_name }} *\(" -e "\b(const|let) +${{ inputs.old_name }} *= *(async *)?(function\b|(\(.*\)|\w+) *=>)" .
    exitCodes: [0, 1]
    effect: read
  - require: steps.definitions.stdout != "" && size(lines(steps.definitions.stdout)) == 1
    message: The function ${{ inputs.old_name }} is not defined exactly once.
  - id: clashes
    run: grep -rlwF --include='*.js' --exclude-dir=node_modules -- ${{ inputs.new_name }} .
    exitCodes: [0, 1]
    effect: read
  - require: steps.clashes.stdout == ""
    message: The name ${{ inputs.new_name }} is already in use.
  - id: unclear
    run: grep -rlE --include='*.js' --exclude-dir=node_modules -e "[./'\"]${{ inputs.old_name }}\b" -e "\b${{ inputs.old_name }}[:'\"]" .
    exitCodes: [0, 1]
    effect: read
  - require: steps.unclear.stdout == ""
    message: ${{ inputs.old_name }} also appears as a property, string or path, which may mean something else.
  - id: files
    run: grep -rlwIF --exclude-dir=.git --exclude-dir=node_modules -- ${{ inputs.old_name }} . | cut -c3- | sort
    effect: read
  - require: lines(steps.files.stdout).all(f, f.endsWith(".js"))
    message: ${{ inputs.old_name }} also appears outside the JavaScript files.
  - foreach: ${{ lines(steps.files.stdout) }}
    change: ${{ item }}
    edits:
      - replace: ${{ inputs.old_name }}
        with: ${{ inputs.new_name }}
        all: true
        word: true
reply: Renamed `${{ inputs.old_name }}` to `${{ inputs.new_name }}` in ${{ join(lines(steps.files.stdout), ", ") }}.
