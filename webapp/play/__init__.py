"""The play view: where a character changes during a game."""
