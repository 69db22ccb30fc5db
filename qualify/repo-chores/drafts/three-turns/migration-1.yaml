description: Write a migration that adds a column to a table
match:
  - write a migration adding {type} column {column} to {table}
  - create a migration adding {type} column {column} to {table}
  - write a migration to add {type} column {column} to {table}
  - add a migration that adds {type} column {column} to {table}
inputs:
  type:
    type: string
    enum: [text, varchar, boolean, smallint, integer, int, bigint, numeric, decimal, real, float, date, time, timestamp, timestamptz, interval, uuid, json, jsonb, bytea]
  column: { type: string, pattern: "^[a-z_][a-z0-9_]*$" }
  table: { type: string, pattern: "^[a-z_][a-z0-9_]*$" }
steps:
  - id: schema
    run: awk '/^-- up/ {up=1} /^-- down/ {up=0} up' db/migrations/*.sql
    effect: read
  - require: steps.schema.stdout.matches(r"(?i)CREATE TABLE " + inputs.table + r"\b") && !steps.schema.stdout.matches(r"(?i)(DROP TABLE (IF EXISTS )?" + inputs.table + "|ALTER TABLE " + inputs.table + r" RENAME TO)\b")
    message: The migrations leave no table ${{ inputs.table }}.
  - require: >-
      !steps.schema.stdout.matches(r"(?i)TABLE " + inputs.table + r"\b[^;]*\b" + inputs.column + r"\b")
    message: A migration already names ${{ inputs.column }} in ${{ inputs.table }}.
  - id: number
    run: ls db/migrations | awk -F_ '$1+0 > n {n=$1+0} END {printf "%04d", n+1}'
    effect: read
  - id: migration
    set: db/migrations/${{ steps.number.stdout }}_add_${{ inputs.column }}_to_${{ inputs.table }}.sql
  - change: ${{ steps.migration }}
    edits:
      - create: |
          -- up
          ALTER TABLE ${{ inputs.table }} ADD COLUMN ${{ inputs.column }} ${{ inputs.type }};

          -- down
          ALTER TABLE ${{ inputs.table }} DROP COLUMN ${{ inputs.column }};
reply: Created ${{ steps.migration }}, which adds the nullable ${{ inputs.type }} column ${{ inputs.column }} to ${{ inputs.table }} and drops it on rollback. It has not been run.
