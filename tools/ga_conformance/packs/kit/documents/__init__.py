"""Markdown, read by its structure into plain text. Nothing here knows a skill."""

from ga_conformance.packs.kit.documents.document import Block, Document, Labelled, Table
from ga_conformance.packs.kit.documents.skeleton import parse

__all__ = ["Block", "Document", "Labelled", "Table", "parse"]
