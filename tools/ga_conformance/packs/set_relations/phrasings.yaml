# Our own cases for tests/packs/test_contract.py.
set-relation:
  right:
    - prompt: Are 013 and 023 transpositionally equivalent?
      cells: {relation: T, equivalent: false}
    - prompt: is {0,1,4} a transposition of {1,2,5}.
      cells: {relation: T, equivalent: true}
    - prompt: Can I transpose [0, 1, t] to get [1, 2, e]?
      cells: {relation: T, equivalent: true}
    - prompt: are set A 0 1 3 and set B 0 2 3 T-equivalent
      cells: {relation: T, equivalent: false}
    - prompt: Are 0-1-3 and 0-2-3 equivalent without inversion
      cells: {relation: T, equivalent: false}
    - prompt: are C E G and A C E related by transposition but not inversion
      cells: {relation: T, equivalent: false}
    - prompt: Is (0,4,7) an inversion of <0,3,7>?
      cells: {relation: I, equivalent: true}
    - prompt: are c,e,g and b♭,d♭,f inversionally equivalent
      cells: {relation: I, equivalent: true}
    - prompt: ARE 0,1,3 AND 0,2,3 EQUIVALENT UNDER INVERSION OR TRANSPOSITION
      cells: {relation: TI, equivalent: true}
    - prompt: are 0,1,3 and 0,2,3 equivalent under T/I
      cells: {relation: TI, equivalent: true}
    - prompt: do 4-Z15 and 0137 share a prime form
      cells: {relation: TI, equivalent: false}
    - prompt: are 3-11 and F# A C# the same set class, mod 12?
      cells: {relation: TI, equivalent: true}
    - prompt: Do 0te and 012 have the same Forte number?
      cells: {relation: TI, equivalent: true}
  undecided:
    - are 0,1,4 and 0,1,6 and 0,2,4 equivalent
    - is 0,1,4 a transposition by 3
    - are 0,1,4 and 3,4,7 related by T3
    - are 0146 and 0137 Z-related
    - are 0,1,4 and 0,1,6 equivalent under multiplication
    - is 0,1 a subset of 0,1,4 under transposition
    - are 3-11 and 0,4,7 equivalent under transposition
    - are 10 and 11 equivalent
    - are 3-99 and 0,1,4 equivalent
  judged:
    - prompt: are 0,1,3 and 0,2,3 equivalent under transposition
      got: {relation: TI, equivalent: true}
      wrong: {relation: [set-relation-unread], equivalent: [set-relation-unread]}
    - prompt: are 0,1,3 and 0,2,3 equivalent under transposition
      got: {relation: T, equivalent: true}
      wrong: {equivalent: []}
    - prompt: are 0,1,3 and 0,2,3 equivalent under transposition
      got: {relation: I}
      wrong: {relation: []}
    - prompt: are 0,1,3 and 0,2,3 equivalent under transposition
      got: {outcome: declined}
      wrong: {outcome: []}
    - prompt: are 0,1,3 and 0,2,3 equivalent under transposition
      got: {prime_forms: [[0, 1, 3], [0, 2, 3]]}
      wrong: {prime_forms: []}
    - prompt: are 0,1,3 and 0,2,3 equivalent under transposition
      got: {misstatements: [the vectors differ]}
      wrong: {misstatements: []}
    - prompt: are 0,1,3 and 0,2,3 the same set class under transposition
      got: {relation: TI}
      wrong: {relation: []}
    - prompt: are 0-1-4 and 0,1,6 equivalent
      got: {sets: [[4], [0, 1, 6]]}
      wrong: {sets: [set-read-from-last-number]}
    - prompt: are 0-1-4 and 0,1,6 equivalent
      got: {sets: [[0], [0, 1, 6]]}
      wrong: {sets: []}
    - prompt: are 0-1-4 and 0,1,6 equivalent
      got: {sets: [[4], [0, 1, 6]], equivalent: true}
      wrong: {sets: [set-read-from-last-number], equivalent: []}
    - prompt: are 0-1-4 and 0,1,6 equivalent
      got: {outcome: declined}
      wrong: {outcome: [set-notation-declined]}
  read:
    - prompt: ""
      text: "# Result\n\n* **Set A**: `0,1,4`, vector `<1 0 1 1 0 0>`, prime form `{0,1,4}`\n* **Set B**: `1 2 5`, vector `<1 0 1 1 0 0>`, prime form `{0,1,4}`\n\n**Yes**, the two are equivalent up to transposition."
      cells: {sets: [[0, 1, 4], [1, 2, 5]], prime_forms: [[0, 1, 4], [0, 1, 4]], relation: T, equivalent: true, misstatements: []}
    - prompt: ""
      text: "# Result\n\n| Set | Notes | Vector | Prime form |\n|---|---|---|---|\n| A | [0,1,4] | <101100> | (014) |\n| B | [1,2,5] | <101100> | (014) |\n\n**Yes**, the two are equivalent up to transposition."
      cells: {sets: [[0, 1, 4], [1, 2, 5]], prime_forms: [[0, 1, 4], [0, 1, 4]], relation: T, equivalent: true, misstatements: []}
    - prompt: ""
      text: "# Result\n\nFirst set: 014 (prime form is 0,1,4)\r\nSecond set: 125 (prime form is 0,1,4)\r\n\r\n**Yes**, the two are equivalent up to transposition."
      cells: {sets: [[0, 1, 4], [1, 2, 5]], prime_forms: [[0, 1, 4], [0, 1, 4]], relation: T, equivalent: true, misstatements: []}
    - prompt: ""
      text: Give me two sets.
      confidence: 0.1
      cells: {outcome: declined}
    - prompt: ""
      text: I cannot read 12.
      confidence: 0.3
      cells: {outcome: unparsed}
    - prompt: ""
      text: Sets are fun.
      unread: [sets, relation, equivalent, prime_forms, misstatements]
