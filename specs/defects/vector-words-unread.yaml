# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-words-unread
  title: The D minor chord is read as D major
  description: >-
    Of a name that opens with a note, only the first word is read, and as a chord. That also holds
    for a scale on a tonic and for a list of notes.
  where: >-
    IntervalClassVectorSkill.ChordPattern, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The words after the note are read too.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of D minor chord
      expect: {notes: [2, 6, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of E minor 7
      expect: {notes: [4, 8, 11], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of B flat
      expect: {notes: [3, 6, 11], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of C sharp minor chord
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of G diminished
      expect: {notes: [2, 7, 11], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of D dorian
      expect: {notes: [2, 6, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Eb major scale
      expect: {notes: [3, 7, 10], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of A harmonic minor scale
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of C E G Bb
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
  controls:
    - skill: vector
      prompt: ICV of D major chord
      expect: {notes: [2, 6, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Dm please
      expect: {notes: [2, 5, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of the dorian mode
      expect: {notes: [0, 2, 3, 5, 7, 9, 10], vector: [2, 5, 4, 3, 6, 1]}
