"""Skip the skills whose code has not changed, and name the code that has.

`skills` reads each skill's fingerprint and asks its examples. `memory` keeps, in the cache, what
earlier green runs saw. `in_check` compares a build with that, and `in_diff` with another build.
"""
