"""Reading words: each crop goes to a recognizer for its script. Glyphspot trains no recognizer of its own."""

from glyphspot.recognition.protocol import Recognition, Recognizer

__all__ = ["Recognition", "Recognizer"]
