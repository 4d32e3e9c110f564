# The bundled scenarios, by name. Each lists what differs from the standard venture.
gold-rush:
  firms: 4
  customers-per-firm: 2500
  take-off: 2
  cash: 120000
  credit: 100000
  interest: 2
connoisseurs:
  firms: 3
  appeal: 42
  quality-appeal: 7
bargain-hunters:
  firms: 5
  quality-appeal: 1
  spread: 7
  cash: 80000
credit-crunch:
  firms: 4
  cash: 45000
  interest: 15
  shock-round: 7
  shock-demand: -50
