"""Tables: a GM's rules, each seat's link and the rolls. They add no arithmetic.

`views` read requests and write responses, `services` decide and act, and `storage` keeps the result.
"""
