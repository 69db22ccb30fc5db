- insert:
    - id: csp-runtime
      name: '@crystra/csp-runtime/plugin'
