"""Tables of texts: delimited text, workbooks and JSON Lines."""
