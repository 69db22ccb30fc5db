description: Start a branch from main, named after a ticket and its title
match:
  - start a branch for {ticket}
  - start a branch for ticket {ticket}
  - create a branch for {ticket}
  - make a branch for {ticket}
inputs:
  ticket: { type: string, pattern: "^[A-Za-z]+-[0-9]+$" }
steps:
  - id: tickets
    file: tickets.csv
  - id: rows
    set: ${{ lines(steps.tickets.text).filter(row, row.startsWith(upper(inputs.ticket) + ",")) }}
  - require: size(steps.rows) == 1 && first(steps.rows).trim().endsWith(",open")
    message: ${{ inputs.ticket }} must be in tickets.csv exactly once, and open.
  - id: title
    set: ${{ capture(only(steps.rows), r"^[^,]+,([A-Za-z0-9 -]+),open") }}
  - id: existing
    run: git branch -a --list "${{ lower(inputs.ticket) }}" "${{ lower(inputs.ticket) }}-*" "*/${{ lower(inputs.ticket) }}-*"
    effect: read
  - require: steps.existing.stdout == ""
    message: There is already a branch for ${{ inputs.ticket }}.
  - id: branch
    set: ${{ lower(inputs.ticket) + "-" + recase(lower(steps.title), "kebab") }}
  - run: git switch -c ${{ steps.branch }} main
reply: Created `${{ steps.branch }}` from main and switched to it.
