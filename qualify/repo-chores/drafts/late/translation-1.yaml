description: Add a translation in English and German
match:
  - "add translation {key}: {english} in English, {german} in German"
  - "add the translation {key}: {english} in English and {german} in German"
  - "add translation {key}: {german} in German, {english} in English"
  - "new translation {key}: {english} in English, {german} in German"
inputs:
  key: { type: string, format: word }
  english: { type: string, format: text }
  german: { type: string, format: text }
steps:
  - id: en
    file: locales/en.json
  - id: de
    file: locales/de.json
  - require: "!(inputs.key in fromJson(steps.en.text)) && !(inputs.key in fromJson(steps.de.text))"
    message: The translation ${{ inputs.key }} already exists.
  - change: locales/en.json
    edits:
      - set: '["${{ inputs.key }}"]'
        value: ${{ inputs.english }}
        new: true
        at: sorted
  - change: locales/de.json
    edits:
      - set: '["${{ inputs.key }}"]'
        value: ${{ inputs.german }}
        new: true
        at: sorted
reply: Added ${{ inputs.key }} to locales/en.json ("${{ inputs.english }}") and locales/de.json ("${{ inputs.german }}").
