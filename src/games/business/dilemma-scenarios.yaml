# The bundled scenarios, by name. Each lists what differs from the standard dilemma.
misunderstandings:
  mistakes: 5
  rounds: 150
  most-rounds: 250
temptation:
  lone-defector: 9
