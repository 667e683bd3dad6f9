"""The values that everything else works on: a game's data, the GM's rules, a build and its effects."""
