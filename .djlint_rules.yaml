# Our own rules for `djlint templates --lint`. Templates are laid out by hand, not by djLint's formatter.
- rule:
    name: S001
    message: Line is longer than 120 characters.
    flags: re.MULTILINE
    patterns:
      - ^[^\n]{121,}$
- rule:
    name: S002
    message: An inline `if` needs no `else ""`.
    flags: re.DOTALL
    patterns:
      - \{\{[^}]*\belse (""|'') *-?}}
