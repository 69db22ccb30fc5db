description: Add a translation in English and German
match:
  - "add translation {key}: {english} in English, {german} in German"
  - "add translation {key}: {english} in English and {german} in German"
  - "add the translation {key} with {english} in English and {german} in German"
  - "new translation {key}: {english} in English, {german} in German"
inputs:
  key: { type: string, format: word }
  english: { type: string, format: text }
  german: { type: string, format: text }
steps:
  - change: locales/en.json
    edits:
      - insert: "${{ toJson(inputs.key) }}: ${{ toJson(inputs.english) }}"
        at: sorted
        among: '"'
        unique: ${{ toJson(inputs.key) }}
  - change: locales/de.json
    edits:
      - insert: "${{ toJson(inputs.key) }}: ${{ toJson(inputs.german) }}"
        at: sorted
        among: '"'
        unique: ${{ toJson(inputs.key) }}
reply: Added ${{ inputs.key }} to locales/en.json ("${{ inputs.english }}") and locales/de.json ("${{ inputs.german }}").
