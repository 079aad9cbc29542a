"""Text that fonts, line breakers and markup have trouble with."""

from hypothesis import strategies as st

NAMES = {
    "emoji": "\N{DAGGER KNIFE}\N{VARIATION SELECTOR-16} Duel",
    "joined emoji": "\N{MAN}\N{ZERO WIDTH JOINER}\N{EAR OF RICE}",
    "selector": "\N{VARIATION SELECTOR-16}",
    "joiner": "\N{COMBINING GRAPHEME JOINER}",
    "zero width": "\N{ZERO WIDTH SPACE}",
    "accent": "\N{COMBINING LEFT HARPOON ABOVE}",
    "accents": "e" + "\N{COMBINING ACUTE ACCENT}" * 79,
    "wide": "\N{ARABIC LIGATURE BISMILLAH AR-RAHMAN AR-RAHEEM}" * 80,
    "right to left": "\N{RIGHT-TO-LEFT OVERRIDE}שלום مرحبا\N{ARABIC FATHA}",
    "markup": "<b>&#0;</para><img src='x'/>",
}
"""A scenario may hold these."""
REFUSED = {"controls": "\0a\x1b\x7f\x85", "surrogate": "caf\udce9", "long": "W" * 30_000}
"""These come only from file names, saves and work in the editor."""

any_text = st.text(
    st.characters(exclude_categories=()) | st.characters(categories=("M", "C", "Z")), max_size=40
)


def renamed(data, text):
    """A scenario's data, with the text as its title, its briefing and every name."""
    if isinstance(data, list):
        return [renamed(each, text) for each in data]
    if isinstance(data, dict):
        named = ("title", "briefing", "name")
        return {key: text if key in named else renamed(value, text) for key, value in data.items()}
    return data
