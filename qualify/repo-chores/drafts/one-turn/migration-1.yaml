description: Write a migration that adds a column to a table
match:
  - write a migration adding {type} column {column} to {table}
  - create a migration adding {type} column {column} to {table}
  - write a migration to add {type} column {column} to {table}
  - add a migration for a new {type} column {column} on {table}
inputs:
  type: { type: string, pattern: '^(text|integer|int|bigint|smallint|boolean|date|time|timestamp|timestamptz|uuid|json|jsonb|real|bytea|(varchar|numeric|decimal)(\([0-9, ]+\))?)$' }
  column: { type: string, pattern: '^[a-z_][a-z0-9_]*$' }
  table: { type: string, pattern: '^[a-z_][a-z0-9_]*$' }
steps:
  - id: schema
    run: awk '/^-- up/ { up = 1 } /^-- down/ { up = 0 } up' db/migrations/*.sql
    effect: read
  - require: steps.schema.stdout.matches(r"(?i)CREATE TABLE (IF NOT EXISTS )?" + inputs.table + r"\b")
    message: No migration creates the table ${{ inputs.table }}.
  - require: >-
      !steps.schema.stdout.matches(r"(?i)TABLE (IF NOT EXISTS )?" + inputs.table + r"\b[^;]*(\(|,|\bADD|\bCOLUMN|\bEXISTS|\bTO)\s*\b" + inputs.column + r"\b")
    message: A migration already gives ${{ inputs.table }} the column ${{ inputs.column }}.
  - id: number
    run: ls db/migrations | awk -F_ '$1 + 0 > n { n = $1 + 0 } END { printf "%04d", n + 1 }'
    effect: read
  - id: path
    set: db/migrations/${{ steps.number.stdout }}_add_${{ inputs.column }}_to_${{ inputs.table }}.sql
  - change: ${{ steps.path }}
    edits:
      - create: |
          -- up
          ALTER TABLE ${{ inputs.table }} ADD COLUMN ${{ inputs.column }} ${{ inputs.type }};

          -- down
          ALTER TABLE ${{ inputs.table }} DROP COLUMN ${{ inputs.column }};
reply: Created ${{ steps.path }}, which adds the ${{ inputs.type }} column ${{ inputs.column }} to ${{ inputs.table }} and drops it on rollback. It has not been run.
