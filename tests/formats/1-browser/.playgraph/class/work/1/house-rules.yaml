format: 1
forbid: []
max-steps: 200000
