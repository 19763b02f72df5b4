"""The Model Context Protocol server. Nothing outside this package imports its SDK."""
