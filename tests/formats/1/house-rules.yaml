format: 1
forbid:
- fox
- playouts
max-steps: 20000
