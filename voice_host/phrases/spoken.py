"""Which phrases can be heard at a given moment."""

from collections.abc import Iterator

from voice_host.messages.commands import COMMANDS, Question, answers_to
from voice_host.phrases.automaton import Pattern
from voice_host.phrases.examples import covering_sentences, every_sentence, written_words
from voice_host.phrases.language import phrase_file
from voice_host.phrases.lexicon import Lexicon, command_name
from voice_host.phrases.tokens import tokens
from voice_host.phrases.turns import Turns

TYPED_ONLY = {name for name, kind in COMMANDS.items() if not kind.spoken}


def spoken_commands(
    words: Lexicon, question: Question | None, *, asides: bool = True
) -> Iterator[tuple[str, Pattern]]:
    """Everything that may follow the wake word, legal now or not.

    Hearing only what is legal would bend a slip of the tongue to its neighbour.
    """
    wants_seat = question is not None and "seat" in answers_to(question)
    left_out = TYPED_ONLY | {"count" if wants_seat else "seat"}
    for key, phrase in words.grammar.commands.items():
        if (name := command_name(key)) not in left_out:
            yield name, (words.grammar.with_asides(phrase) if asides else phrase,)


def spoken_answers(words: Lexicon, question: Question) -> Iterator[tuple[str, Pattern]]:
    """What answers the question, and so needs no wake word."""
    for name in sorted(answers_to(question)):
        yield name, (words.grammar.commands[name],)


def usual_sentences(words: Lexicon, file: str) -> list[str]:
    usual = map(words.grammar.templates.part, phrase_file(words.language, file)["usual"])
    return [sentence for part in usual for sentence in every_sentence(part)]


def example_sentences(words: Lexicon) -> list[str]:
    """The usual phrases in full, and a sample of the others that holds every word."""
    grammar = words.grammar
    sentences = usual_sentences(words, "commands")
    spoken = [part for key, part in grammar.commands.items() if key not in TYPED_ONLY]
    own = [grammar.templates.part(template) for _, template in words.wordings]
    sentences += covering_sentences([*spoken, *own, grammar.with_asides(grammar.commands["foul"])])
    return list(dict.fromkeys(sentences))


def breath_sentences(words: Lexicon) -> list[str]:
    """The usual chains and slips, and a sample that holds every word of the others."""
    sentences = usual_sentences(words, "breath")
    return list(dict.fromkeys(sentences + covering_sentences(Turns(words.grammar, COMMANDS).parts)))


def name_sentences(words: Lexicon) -> list[str]:
    """Every form of every name, in the usual phrases."""
    if not any(words.names):
        return []
    names = written_words(words.grammar.templates.part("{named_by_name}"))
    usual = phrase_file(words.language, "names")["usual"]
    return [phrase.format(name) for phrase in usual for name in sorted(names)]


def slip_words(words: Lexicon) -> frozenset[str]:
    """All that a host says between a slip and what was meant, such as «извините» or «то есть»."""
    said = every_sentence(words.grammar.templates.part("<slip_word>"))
    return frozenset(" ".join(tokens(each)) for each in said)
