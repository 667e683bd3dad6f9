"""All that follows from a build, and its description in words."""
