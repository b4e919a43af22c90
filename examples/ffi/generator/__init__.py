"""Writes the bindings from the public headers.

`headers` reads the declarations, `conventions` works out what they mean and gives a `model`, and
one module for each language writes that model out.
"""
