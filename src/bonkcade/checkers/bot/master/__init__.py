"""The strongest level, which also reviews games. Hard and the judge keep a search of their own,
so that the moves which earn tokens never change.
"""
