"""The page on which a GM writes their own species, backgrounds, classes and game."""
