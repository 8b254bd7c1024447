"""The folder beside a baseline, in which `accept` keeps answers.

`folder` names its files, checks their digests and turns damage into clear errors. `plain_file`,
`packed_file`, `old_packed_file` and `record_file` each read one kind of file, and `transaction`
replaces a baseline and its files all at once. What the notes on an answer mean is left to
`baseline`.
"""
