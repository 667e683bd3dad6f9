"""The builder: where a character is made."""
