"""Dice: their notation, rolling them, and the exact chances of what they give."""
