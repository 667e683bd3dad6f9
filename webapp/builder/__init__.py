"""The builder and the play view, for a free-standing link and for a seat alike."""
