# The bundled scenarios, by name. Each lists what differs from the standard market.
five-firms:
  firms: 5
