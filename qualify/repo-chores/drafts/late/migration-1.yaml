description: Write a migration that adds a column to a table
match:
  - write a migration adding {type} column {column} to {table}
  - create a migration adding {type} column {column} to {table}
  - write a migration to add {type} column {column} to {table}
  - add a migration for {type} column {column} on {table}
inputs:
  type: { type: string, enum: [text, varchar, boolean, smallint, integer, int, bigint, numeric, decimal, real, date, time, timestamp, timestamptz, uuid, json, jsonb, bytea] }
  column: { type: string, pattern: '^[a-z_][a-z0-9_]*$' }
  table: { type: string, pattern: '^[a-z_][a-z0-9_]*$' }
steps:
  - id: schema
    run: sed -s '/^-- down/,$d' db/migrations/*.sql
    effect: read
  - require: steps.schema.stdout.matches(r"(?i)CREATE TABLE " + inputs.table + r"\b")
    message: There is no table ${{ inputs.table }}.
  - require: >-
      !steps.schema.stdout.matches(r"(?i)TABLE " + inputs.table + r"\b[^;]*(COLUMN|ADD|TO|[(,])\s*" + inputs.column + r"\b")
    message: A migration already has the column ${{ inputs.column }} on ${{ inputs.table }}.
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
