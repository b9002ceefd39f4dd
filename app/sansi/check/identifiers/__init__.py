"""Identifier rules: phones, chat ids, e-mail, addresses, plates, documents, secrets, journeys and dates of birth.

A recogniser is a pattern and a judge, which validates the match and reads the words around it. It has three answers:

- a leak, which sets a floor on the grade and so always interrupts the user;
- harmless (an order number, a count, a hotline, a shop's phone), which overrules the model on that span;
- nothing, where the words leave it open (an advert that may be one person's, a story), and the model decides.

A shape that tells by itself (a valid mobile number, a plate, a flat's door, an ID number's region and date) counts
unless the context speaks against it. Any other needs its label, and beside its label a failed check digit still
counts. `digits` reads disguised numbers, `people` decides whose an identifier is, and the context words are in
`resources/words/identifier_*.txt`. Links and mentions are masked first.

This runs on every keystroke. One search turns most posts away, and each group of recognisers has a trigger of its own.
Every repeat in a pattern and every window of context is bounded, so time is linear in the length of the text.

To add a rule: write its `Recogniser`, list it in `finder` and `rules.RULES`, and explain it in
`resources/translations/identifiers.toml`.
"""

from sansi.check.identifiers.finder import Identifier, Identifiers, find_identifiers

__all__ = ["Identifier", "Identifiers", "find_identifiers"]
