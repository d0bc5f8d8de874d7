"""What the synthesisers are given to say: the phrase, its lookalikes, and other words."""

from dataclasses import dataclass
from functools import cache
import re

from piper.phonemize_espeak import EspeakPhonemizer
from rapidfuzz.distance import Levenshtein
import wordfreq

from .workshop import Random

ACCENTS = ("en-us", "en-us", "en-us", "en", "en-gb-x-rp", "en-gb-scotland")
_VOCABULARY = 30_000
_LOOKALIKES_PER_WORD = 70
_CONSONANTS = "pbtdkɡfvszʃθmnlɹwjh"
_VOWELS = ("iː", "uː", "ɪ", "ɛ", "æ", "ɑː", "oʊ", "eɪ", "aɪ", "ɜː")
_VOWEL = re.compile(r"[aeiouæɑɒɔəɐɚɛɜɪʊʌᵻ]+ː?")
# Sounds that differ between accents more than between words count as one.
_ALIKE = str.maketrans("zɐʌᵻɚɒɾ", "səəəəɑt", "ˈˌː ")
# As Kokoro writes them, which makes each one letter.
_GLIDES = {"eɪ": "A", "aɪ": "I", "oʊ": "O", "aʊ": "W", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ"}


@dataclass(frozen=True)
class Line:
    """Words, or for a made-up word its American phonemes."""

    text: str = ""
    phonemes: str = ""


@cache
def _phonemizer() -> EspeakPhonemizer:
    return EspeakPhonemizer()


@cache
def phonemes(text: str, accent: str = "en-us") -> str:
    """Return eSpeak's IPA. In capitals, "TARS" might be spelled out."""
    return " ".join(map("".join, _phonemizer().phonemize(accent, text.lower()))).strip()


def one_letter_each(ipa: str) -> str:
    """Return IPA with each diphthong and affricate as one letter."""
    for long, short in _GLIDES.items():
        ipa = ipa.replace(long, short)
    return ipa


def _sound(ipa: str) -> str:
    return one_letter_each(ipa).translate(_ALIKE)


def _distance(own: str, other: str) -> float:
    """The ear goes by vowels more than by consonants, so they count twice."""
    doubled = (
        re.sub(rf"({_VOWEL.pattern}|[AIOWY])", r"\1\1", one) for one in (own, other)
    )
    return float(Levenshtein.normalized_distance(*doubled))


def length(text: str) -> int:
    """Return about how many sounds a text has."""
    return len(_sound(phonemes(text)))


@cache
def _vocabulary() -> list[str]:
    common = wordfreq.top_n_list("en", _VOCABULARY)
    return [
        word for word in common if word.isascii() and word.isalpha() and len(word) > 2
    ]


@cache
def lookalikes(phrase: str) -> tuple[list[Line], list[Line]]:
    """Return the phrase with one word swapped for a near one: half to train, half to test."""
    words = phrase.lower().split()
    halves: tuple[list[Line], list[Line]] = [], []
    for place, word in enumerate(words):
        own = _sound(phonemes(word))
        # One spelling for each sound. A word that ends in the phrase does hold it.
        others = {_sound(phonemes(other)): other for other in reversed(_vocabulary())}
        near = sorted(
            (sound for sound in reversed(others) if sound != own),
            key=lambda sound: _distance(own, sound),
        )
        swapped = (
            [*words[:place], others[sound], *words[place + 1 :]] for sound in near
        )
        texts = [" ".join(one) for one in list(swapped)[: _LOOKALIKES_PER_WORD * 2]]
        texts = [text for text in texts if not holds(text, phrase)]
        count = _LOOKALIKES_PER_WORD * len(own) // len(_sound(phonemes(phrase)))
        for number, text in enumerate(texts[: max(count, 4)]):
            halves[number % 2].append(Line(text))
    return halves


def holds(text: str, phrase: str) -> bool:
    """Whether the sounds of a text end with those of the phrase."""
    return _blurred(phonemes(text)).endswith(_blurred(phonemes(phrase)))


def made_up(
    phrase: str, random: Random, count: int, held_out: list[Line]
) -> list[Line]:
    """Return the phrase with one sound changed, dropped or added, and its parts."""
    ipa = phonemes(phrase)
    banned = {_blurred(phonemes(line.text)) for line in held_out}
    lines: list[Line] = []
    while len(lines) < count:
        changed = _changed(ipa, random)
        sound = _blurred(changed)
        if (
            _VOWEL.search(changed)
            and sound not in banned
            and not sound.endswith(_blurred(ipa))
        ):
            lines.append(Line(phonemes=changed))
    return lines


def other_words(random: Random, count: int) -> list[Line]:
    """Return short runs of common words, many of them after a call like "hey"."""
    vocabulary = _vocabulary()
    lines = []
    for _ in range(count):
        ranks = (
            len(vocabulary) ** random.uniform(0.3, 1, random.integers(1, 4))
        ).astype(int)
        words = [vocabulary[rank - 1] for rank in ranks]
        call = (
            [str(random.choice(["hey", "okay", "hi"]))] if random.random() < 0.2 else []
        )
        lines.append(Line(" ".join(call + words)))
    return lines


def _changed(ipa: str, random: Random) -> str:
    consonants = [place for place, sound in enumerate(ipa) if sound in _CONSONANTS]
    place = int(random.choice(consonants or [0]))
    consonant, vowel = random.choice(list(_CONSONANTS)), random.choice(_VOWELS)
    stressed = [
        found for found in _VOWEL.finditer(ipa) if ipa[: found.start()][-1:] == "ˈ"
    ]
    found = stressed[random.integers(len(stressed))] if stressed else None
    cut = int(random.integers(2, max(3, len(ipa) - 1)))
    choices = (
        f"{ipa[:place]}{consonant}{ipa[place + 1 :]}",
        f"{ipa[:place]}{consonant}{ipa[place + 1 :]}",
        f"{ipa[:place]}{ipa[place + 1 :]}",
        f"{ipa[:place]}{random.choice(list('stpkdnl'))}{ipa[place:]}",
        f"{ipa[: found.start()]}{vowel}{ipa[found.end() :]}" if found else "",
        f"{ipa[:cut]}{vowel}{consonant}",
        f"{consonant}{vowel}{ipa[cut:]}",
        ipa[:cut] if random.random() < 0.5 else ipa[cut:],
    )
    return choices[random.integers(len(choices))].strip()


def _blurred(ipa: str) -> str:
    """Real speakers blur these, and drop an h or an r, so none is held against them."""
    sound = re.sub(rf"(?<=.)ɹ(?!{_VOWEL.pattern})|^h", "", _sound(ipa))
    sound = sound.translate(str.maketrans("bdɡvɪɔ", "ptkfəɑ"))
    return re.sub(r"(.)\1", r"\1", sound)  # "Hate TARS" has one t.
