"""The odds page, and the lines of it that other pages load."""
