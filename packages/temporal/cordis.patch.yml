- insert:
    - id: crystra-temporal
      name: '@crystra/temporal'
