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
three-bakeries:
  firms: 3
  lowest-price: 2
  highest-price: 4
  price-step: 0.1
  cost: 1
  demand: 360
  price-effect: 140
  rival-effect: 80
choosing-customers:
  model: choice
  customers: 1000
  appeal: 2
  spread: 0.25
  cost: 1
  lowest-price: 1.2
  highest-price: 2.2
  price-step: 0.05
crowded-market:
  firms: 6
  model: choice
  customers: 600
  appeal: 20
  spread: 3
  cost: 10
  lowest-price: 10
  highest-price: 30
