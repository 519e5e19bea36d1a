"""The store: it owns every database query and every commit, and hands out plain data.

It needs no request. It refuses by raising a `Refusal` with a `Code`, which `wording.errors` puts
into words.
"""
