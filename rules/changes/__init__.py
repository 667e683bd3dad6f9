"""From one build to the next: edits, actions, play and undo."""
