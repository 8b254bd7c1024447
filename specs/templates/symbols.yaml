# yaml-language-server: $schema=../spec.schema.json
# Two ways of typing a chord at once, where a fix may have thought of each alone.
format: 1
suite: templates
title: Chord symbols, typed in two ways at once
cases:
  - skill: substitution
    id: substitution/small-signs
    template: "What can I substitute for {f♯|b♭|e♭|c♯|f#|bb}{|m|7|maj7}?"
  - skill: substitution
    id: substitution/long-extensions
    template: "What can I substitute for D{maj|major|M|Maj|min|minor|m|Min}{6|7|9|11|13}?"
  - skill: voice-leading
    id: voice-leading/small-signs
    template: "voice leading {f♯|b♭|e♭|c♯|f#|bb}{|m|7|maj7} to G7"
  - skill: voice-leading
    id: voice-leading/long-extensions
    template: "voice leading D{maj|major|M|Maj|min|minor|m|Min}{6|7|9|11|13} to G7"
  - skill: outside-note
    id: outside-note/small-signs
    template: "is Ab a chord tone over {f♯|b♭|e♭|c♯|f#|bb}{|m|7|maj7}"
  - skill: outside-note
    id: outside-note/long-extensions
    template: "is Ab a chord tone over D{maj|major|M|Maj|min|minor|m|Min}{6|7|9|11|13}"
  - skill: chord-scale
    id: chord-scale/small-signs
    template: "what scale fits {f♯|b♭|e♭|c♯|f#|bb}{|m|7|maj7}"
  - skill: chord-scale
    id: chord-scale/long-extensions
    template: "what scale fits D{maj|major|M|Maj|min|minor|m|Min}{6|7|9|11|13}"
  - skill: vector
    id: vector/small-signs
    template: "ICV of {f♯|b♭|e♭|c♯|f#|bb}{|m|7|maj7}"
  - skill: vector
    id: vector/long-extensions
    template: "ICV of D{maj|major|M|Maj|min|minor|m|Min}{6|7|9|11|13}"
  - skill: outside-note
    id: outside-note/small-notes
    template: "is {f♯|b♭|e♭|c♯} a chord tone over {D|Gm|f♯m|e♭7}"
