"""Every action. A subclass of `Action` in any file here is found by `acting.py`."""
