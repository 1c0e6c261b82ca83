import numpy as np

from glyphspot.stages.classify import classify_words
from glyphspot.stages.crop import Windows

# Three words: the first and the last have two windows. Each window is filled with its word's index.
WINDOWS = Windows(np.uint8([0, 0, 1, 2, 2])[:, None, None].repeat(2, 1), np.int32([2, 1, 2]))


def create_classifier(script_logits, seen_words):
    def classify(pixels):
        words = pixels[:, 0, 0]
        seen_words.extend(words.tolist())
        return np.float32(script_logits)[words], np.tile(np.float32([9, 0, 0, 0]), (len(words), 1))

    return classify


def run_cascade(exhaustive):
    seen_words = []
    cascade = [create_classifier([(9, 0), (0, 9), (1, 0)], []), create_classifier([(0, 9)] * 3, seen_words)]
    return classify_words(cascade, WINDOWS, 2, exhaustive).script_logits[:, 0].argmax(1).tolist(), seen_words


def test_second_classifier_gets_only_uncertain_words():
    assert run_cascade(exhaustive=False) == ([0, 1, 1], [2, 2])


def test_exhaustive_cascade_gets_every_word():
    assert run_cascade(exhaustive=True) == ([1, 1, 1], [0, 0, 1, 2, 2])
