# The bundled scenarios, by name. Each lists what differs from the standard market.
strong-brands:
  demand: 70
  price-effect: 8
  rival-effect: 2
  loyalty: 50
recession:
  shock-round: 6
  shock-demand: -20
  cash: 100
  fixed-cost: 50
cost-shock:
  noise: 10
  loyalty: 50
  rounds: 15
  most-rounds: 25
  shock-round: 6
  shock-cost: 2
