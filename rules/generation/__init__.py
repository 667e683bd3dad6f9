"""The methods of generating six scores. Each is one class, and `methods.py` lists them."""
