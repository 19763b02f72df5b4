"""Reading levels for Chinese. English never imports this."""
