"""What the plain-language rules look for in English. Each reads one sentence or heading."""
