"""Markdown, read by its structure into plain text. Nothing here knows a skill."""

from ga_conformance.packs.kit.documents.document import Block, Document, Labelled, MarkdownTable
from ga_conformance.packs.kit.documents.skeleton import parse

__all__ = ["Block", "Document", "Labelled", "MarkdownTable", "parse"]
