- insert:
    - id: crystra-execution
      name: '@crystra/execution'
