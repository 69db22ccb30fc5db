description: Start a branch from main for a ticket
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
  - require: size(steps.rows) == 1
    message: tickets.csv does not list ${{ inputs.ticket }} exactly once.
  - id: title
    set: ${{ capture(only(steps.rows), r"^[^,]+,(.+),open\s*$") }}
  - id: existing
    run: git branch --all --list "${{ lower(inputs.ticket) }}-*" "*/${{ lower(inputs.ticket) }}-*"
    effect: read
  - require: steps.existing.stdout == ""
    message: There is already a branch for ${{ inputs.ticket }}.
  - id: branch
    set: ${{ lower(inputs.ticket) }}-${{ recase(lower(steps.title), "kebab") }}
  - run: git switch -c ${{ steps.branch }} main
reply: Created and switched to ${{ steps.branch }}, from main.
