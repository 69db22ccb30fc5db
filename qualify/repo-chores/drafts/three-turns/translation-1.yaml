description: Add a translation in English and German
match:
  - "add translation {key}: {english} in English, {german} in German"
  - "add translation {key}: {english} in English and {german} in German"
  - "add the translation {key}: {english} in English, {german} in German"
  - "new translation {key}: {english} in English, {german} in German"
inputs:
  key: { type: string, format: word }
  english: { type: string, format: text, pattern: '^[^"]+$' }
  german: { type: string, format: text, pattern: '^[^"]+$' }
steps:
  - id: en
    file: locales/en.json
  - id: de
    file: locales/de.json
  - require: >-
      !steps.en.text.contains(toJson(inputs.key)) && !steps.de.text.contains(toJson(inputs.key))
    message: The translation ${{ inputs.key }} already exists.
  - change: locales/en.json
    edits:
      - set: ${{ inputs.key }}
        value: ${{ inputs.english }}
        new: true
        at: sorted
  - change: locales/de.json
    edits:
      - set: ${{ inputs.key }}
        value: ${{ inputs.german }}
        new: true
        at: sorted
reply: Added `${{ inputs.key }}` to locales/en.json ("${{ inputs.english }}") and locales/de.json ("${{ inputs.german }}").
