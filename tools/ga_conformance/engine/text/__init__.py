"""The text of answers: which texts differ, and how their differences group into edits.

`comparing` makes the changes, and leaves out what `judged` shows to be only the values of judged
cells. `words` finds the words that differ, `marks` describes each difference, and `edits` groups
those that are alike. `wordings` says whether GA had a wording at the pin, and `varying` finds text
that differs from one asking to the next.
"""
