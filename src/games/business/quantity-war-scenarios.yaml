# The bundled scenarios, by name. Each lists what differs from the standard market.
five-firms:
  firms: 5
glut:
  firms: 3
  cost: 12
  noise: 5
  shock-round: 8
  shock-demand: -20
