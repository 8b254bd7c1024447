"""Writing a baseline, with the files of its folder."""

from pathlib import Path

from ga_conformance.baseline.answer_files import render_files, render_probes
from ga_conformance.baseline.asked import Asked, AskedFile
from ga_conformance.baseline.model import Baseline
from ga_conformance.baseline.read import answers_folder
from ga_conformance.baseline.render import baseline_text
from ga_conformance.baseline.store import folder as store
from ga_conformance.baseline.store import transaction
from ga_conformance.baseline.store.folder import FileId, FileKind, Rendered
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import write_text
from ga_conformance.support.limits import MB, TEXT_FILE_BYTES
from ga_conformance.support.yaml_nodes import parse_yaml


def _render_asked(folder: Path, file: FileId, record: Asked | AskedFile) -> Rendered:
    if isinstance(record, Asked):
        return store.render_record(folder, file, record.as_json())
    if record.folder == folder and record.file == file:
        return Rendered(record.digest, None)
    return store.render_record(folder, file, record.asked.as_json())


def _needed_files(folder: Path, baseline: Baseline) -> dict[FileId, Rendered]:
    files: dict[FileId, Rendered] = {}
    for unread in baseline.unread.values():
        files |= {file: Rendered(digest, None) for file, digest in unread.digests.items()}
    for skill, answers in baseline.answers.items():
        files.update(render_files(folder, skill, answers))
    files.update(render_probes(folder, s, own) for s, own in baseline.probes.items() if own)
    for skill, record in baseline.asked.items():
        file = FileId(skill, FileKind.ASKED)
        files[file] = _render_asked(folder, file, record)
    return files


def _changes_on_disk(
    folder: Path, baseline: Baseline, needed: dict[FileId, Rendered]
) -> dict[str, bytes | None]:
    """Return the bytes of each file that is to be written, and None for each to be removed.

    Only the answers of this baseline's skills are removed, as one of format 2 may share the folder.
    """
    on_disk = store.names_of_asked(folder)
    skills = {*baseline.answers, *baseline.probes}
    on_disk += (name for skill in skills for name in store.names_on_disk(folder, skill))
    names = {file.name for file in needed}
    changes: dict[str, bytes | None] = {name: None for name in on_disk if name not in names}
    changes |= {file.name: new.data for file, new in needed.items() if new.data is not None}
    return changes | store.files_for_git(folder, bool(needed))


def write_baseline(path: Path, baseline: Baseline) -> None:
    """Write all of a baseline or, if anything fails, none of it.

    It is refused if it could not be read again, or if somebody has written one since its
    `version` was read.
    """
    folder = answers_folder(path)
    needed = _needed_files(folder, baseline)
    digests = {file: rendered.digest for file, rendered in needed.items()}
    content = baseline_text(baseline, digests).encode(errors="backslashreplace")
    if len(content) > TEXT_FILE_BYTES:
        raise UserError(
            f"{path} was not written: it would be larger than the limit of "
            f"{TEXT_FILE_BYTES // MB} MB. Shorten the reason, or give some specs a baseline of "
            "their own"
        )
    parse_yaml(path, content.decode())
    if not path.exists() or path.is_file():
        changes = _changes_on_disk(folder, baseline, needed)
        transaction.replace(path, content, folder, changes, baseline.version)
    elif needed:
        raise UserError(f"{path}: cannot keep answers beside it, as it is no ordinary file")
    else:
        write_text(path, content.decode())
