start: [
