"""The right notes and vector of a chord, a scale or a set."""

from ga_conformance.pack_api.knowledge import Right
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs import kit
from ga_conformance.packs.vector.prompts import Subject
from ga_conformance.theory.set_notation import written_numbers
from ga_conformance.theory.sets import mask_of, notes_of, transpose, vector_of


def right(asked: Subject) -> Right:
    usual, sets = asked.sets[0], asked.sets + asked.from_tonic
    if asked.article == "a" and not asked.root:  # "a minor scale" may be that of A
        sets += tuple(transpose(form, 9) for form in asked.from_tonic)

    def right_notes(notes: list[int] | None, got: Cells) -> bool:
        """Other notes than ours must not come with our vector, unless it is theirs too."""
        mask, vector = mask_of(notes or ()), got.get("vector")
        is_mixed = vector == list(vector_of(usual)) and vector != list(vector_of(mask))
        return mask in sets and not is_mixed

    def right_vector(value: object, got: Cells) -> bool:
        """An answer that has chosen one right set of notes is held to it."""
        chosen = [mask for mask in sets if mask == mask_of(got.get("notes") or ())]
        return any(list(vector_of(mask)) == value for mask in chosen or sets)

    # A number above 11 is taken modulo 12, if at all.
    is_out_of_range = asked.kind == "set" and max(written_numbers(asked.written) or [0]) > 11
    return kit.answer(
        notes=kit.Also(list(notes_of(usual)), right_notes),
        vector=kit.Also(list(vector_of(usual)), right_vector),
        may_refuse=is_out_of_range or usual.bit_count() < 2,
    )
