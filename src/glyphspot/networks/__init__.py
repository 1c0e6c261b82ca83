"""The PyTorch modules of CA-STD and FAS-Res2Net. CPU inference does not import them.

Config field names and submodule attribute names are stored in weights files, so they cannot be renamed.
"""
