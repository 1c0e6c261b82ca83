"""The pipeline's stages, as functions of arrays. `Pipeline` and the Triton models both call these.

In order: `detect`, `refine`, `merge`, `crop`, `classify`, `assemble`. A stage that runs a network takes it as a
callable, and so depends on no backend.
"""
