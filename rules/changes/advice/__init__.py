"""The best use of points and pools, and a hint when points are wasted."""
