"""Text in and out: what people type, and numbers as a rulebook prints them."""
