- insert:
    - id: session-coordinator
      name: '@crystra/session-coordinator'
