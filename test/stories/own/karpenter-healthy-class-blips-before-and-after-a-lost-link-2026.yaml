story: >-
  A class loses its subnets from minute 5 to 7, and again from 15 to 19. The exporter's link is down from minute 6 to
  14. When it returns, the class is Ready with a timestamp of minute 7, so the break was eight minutes. Two short
  faults, and no page.
crds: 2026
until: 45m
steps:
- {at: 0m, apply: [{use: node-pool-with-claim}]}
- {at: 5m, patch: [{use: class-loses-subnets}, {use: node-pool-sees-class-fail}]}
- {at: 7m, patch: [{use: class-finds-subnets}, {use: node-pool-sees-class-ready}]}
- {at: 15m, patch: [{use: class-loses-subnets}, {use: node-pool-sees-class-fail}]}
- {at: 19m, patch: [{use: class-finds-subnets}, {use: node-pool-sees-class-ready}]}
- {at: 6m, connected: false}
- {at: 14m, connected: true}
expect: []
