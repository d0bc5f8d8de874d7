"""Only whole, plain sentences reach the voice, however the text arrives."""

from hypothesis import given
from hypothesis import strategies as st
import pytest

from custom_components.tars.providers.sentences import Sentences


def split(*chunks):
    sentences = Sentences()
    return [s for chunk in chunks for s in sentences.add(chunk)] + sentences.finish()


CASES = [
    ("It is 21.5 degrees.", "It is 21.5 degrees."),
    ("<think>Hmm. Let me see.</think>**Seven** minutes. 🥚", "Seven minutes."),
    ("Ask Dr. Lee. She knows.", "Ask Dr. Lee. She knows."),
    ("# Eggs\n- Boil water\n- Add the egg\n", "Eggs Boil water Add the egg"),
    (
        "See [the recipe](https://example.com/eggs) for more.",
        "See the recipe for more.",
    ),
    ("Run this:\n```sh\nrm -r eggs\n```\nThen wait.", "Run this: Then wait."),
    ("That is 6*7, or 42.", "That is 6 times 7, or 42."),
    ("It costs $1,200.50 in the U.S. today.", "It costs $1,200.50 in the U.S. today."),
    ("Is 3 < 5? Yes.", "Is 3 < 5? Yes."),
    ("The _living_room_ is warm.", "The living room is warm."),
    ("👍", ""),
]


@pytest.mark.parametrize(("written", "spoken"), CASES)
@given(data=st.data())
def test_the_words_are_the_same_wherever_the_chunks_break(written, spoken, data):
    cuts = sorted(data.draw(st.sets(st.integers(0, len(written)))))
    chunks = [written[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    assert " ".join(split(*chunks)) == spoken


def test_a_number_split_across_chunks_stays_in_one_sentence():
    assert split("It is 21.", "5 degrees.") == ["It is 21.5 degrees."]


def test_a_first_sentence_is_let_out_without_waiting_for_the_next_word():
    assert Sentences().add("Seven minutes.") == ["Seven minutes."]


def test_only_the_first_sentence_is_let_out_in_clauses():
    text = "About seven minutes, I think. If it is large, eight."
    assert split(*text) == [
        "About seven minutes,",
        "I think.",
        "If it is large, eight.",
    ]


@given(st.lists(st.text()))
def test_any_text_gives_sentences_that_have_words(chunks):
    assert all(any(map(str.isalnum, sentence)) for sentence in split(*chunks))
