"""Requests and responses. What may be done, and what it does, is for the services to say."""
