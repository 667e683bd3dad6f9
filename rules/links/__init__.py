"""A build's only stored form: the query string of its link."""
