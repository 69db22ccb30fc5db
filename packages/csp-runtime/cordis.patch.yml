- insert:
    - id: csp-runtime
      name: '@crystra/csp-runtime/plugin'
    # DSH serves a browser half only for a row that names a bare package.
    - id: csp-runtime-page
      name: '@crystra/csp-runtime'
