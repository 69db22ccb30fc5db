- insert:
    - id: runtime-kit
      name: '@crystra/runtime-kit'
