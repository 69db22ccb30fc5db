- id: message
  agent:
    prompt: |
      # include commit-prompt.txt
    output: { type: object, required: [subject, body], properties: { subject: { type: string, minLength: 1 }, body: { type: string } } }
