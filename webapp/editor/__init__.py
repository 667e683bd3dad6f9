"""What the builder, the play view and a table's seats share: regions, fields, and the answer to a change."""
