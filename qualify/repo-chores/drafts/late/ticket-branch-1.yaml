description: Start a branch from main, named after a ticket and its title
match:
  - start a branch for {ticket}
  - create a branch for {ticket}
  - make a branch for {ticket}
  - start a branch for ticket {ticket}
inputs:
  ticket: { type: string, pattern: "^[A-Za-z]+-[0-9]+$" }
steps:
  - id: tickets
    file: tickets.csv
  - id: rows
    set: ${{ lines(steps.tickets.text).filter(row, row.startsWith(upper(inputs.ticket) + ",")) }}
  - require: size(steps.rows) == 1 && first(steps.rows).trim().endsWith(",open")
    message: tickets.csv does not list ${{ inputs.ticket }} exactly once, as an open ticket.
  - id: branch
    set: ${{ lower(inputs.ticket) + "-" + recase(lower(capture(only(steps.rows), r"^[^,]+,(.+),[^,]*$")), "kebab") }}
  - id: existing
    run: git branch --list "${{ lower(inputs.ticket) }}" "${{ lower(inputs.ticket) }}-*"
    effect: read
  - require: steps.existing.stdout == ""
    message: There is already a branch for ${{ inputs.ticket }}.
  - id: uncommitted
    run: git status --porcelain --untracked-files=no
    effect: read
  - require: steps.uncommitted.stdout == ""
    message: There are uncommitted changes, which would follow onto the new branch.
  - run: git switch -c ${{ steps.branch }} main
reply: Created ${{ steps.branch }} from main and switched to it.
