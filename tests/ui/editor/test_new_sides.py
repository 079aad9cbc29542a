"""A side that the editor makes has a name fit for a report."""

from game.ui.editor.document.default_values import blank, copy_of
from game.ui.editor.document.document import Document


def test_a_new_side_and_a_copied_one_each_get_a_name_of_their_own():
    document = Document.blank("gold")
    data, where = document.data, ("sides", 2)
    new = blank(document.schema.parts["sides"].child(0), data, where, (20, 20))
    assert (new["id"], new["name"]) == ("rangers", "The rangers")
    copy = copy_of(data | {"sides": [*data["sides"], new]}, where)
    assert (copy["id"], copy["name"]) == ("raiders", "The raiders")
