# The first ten prompts, and what each asks: lesson 17 of the ga-ai course
# (github.com/spareilleux/learn). The texts are our own.
capo:
  right:
    - prompt: What's the sounding key if I play in G with capo on 5
      cells: {fret: 5, shape: G, sounds: C}
    - prompt: What chord shape for B major with capo 4
      cells: {fret: 4, shape: G, sounds: B}
    - prompt: song in Em, capo 2, what shape
      cells: {fret: 2, shape: Dm, sounds: Em}
    - prompt: Capo on 2, song in F#, what shape
      cells: {fret: 2, shape: E, sounds: F#}
    - prompt: song in B♭, capo 1, what shape
      cells: {fret: 1, shape: A, sounds: Bb}
    - prompt: I'm in a band, capo 2, song is in G
      cells: {fret: 2, shape: F, sounds: G}
    - prompt: Playing in D with capo 2, what key does it sound in?
      cells: {fret: 2, shape: D, sounds: E}
    - prompt: I play a C7 shape with capo 3, what does it sound like
      cells: {fret: 3, shape: C7, sounds: Eb7}
    - prompt: capo 2, Dsus4 shape, what chord do I hear
      cells: {fret: 2, shape: Dsus4, sounds: Esus4}
    - prompt: Where should I put the capo to play in Eb with open chords?
      cells: {fret: 1, shape: D, sounds: Eb}
    - prompt: capo on the third fret, song in b flat
      cells: {fret: 3, shape: G, sounds: Bb}
    - prompt: The tune is in F♯ minor. With a capo at fret two, which chords do I play?
      cells: {fret: 2, shape: Em, sounds: F#m}
    - prompt: capo 4 and I want it to sound like C#
      cells: {fret: 4, shape: A, sounds: C#}
    - prompt: what does an a shape sound like, capo 3
      cells: {fret: 3, shape: A, sounds: C}
    - prompt: what does an am shape become with a capo on the 2nd fret
      cells: {fret: 2, shape: Am, sounds: Bm}
    - prompt: I am playing an E minor shape, capo V
      cells: {fret: 5, shape: Em, sounds: Am}
    - prompt: A shape with capo 2
      cells: {fret: 2, shape: A, sounds: B}
    - prompt: G with capo 3 sounds like what?
      cells: {fret: 3, shape: G, sounds: Bb}
    - prompt: what key am I in if I play in C with capo 2
      cells: {fret: 2, shape: C, sounds: D}
    - prompt: D/F# shape, capo 1
      cells: {fret: 1, shape: D/F#, sounds: Eb/G}
    - prompt: key of A, capo 2
      cells: {fret: 2, shape: G, sounds: A}
    - prompt: what does a C major 7 shape sound like with capo 2
      cells: {fret: 2, shape: Cmaj7, sounds: Dmaj7}
    - prompt: Which fret for the capo to play in B with G shapes?
      cells: {fret: 4, shape: G, sounds: B}
    - prompt: where does the capo go for a song in F minor
      cells: {fret: 1, shape: Em, sounds: Fm}
  undecided:
    - capo 2 or capo 4 for a song in E
    - capo 2, G
    - what does a C quartal shape sound like with capo 2
    - D shape, capo 2, tuned half a step down
    - what do G, C and D sound like with capo 2
    - what is a capo
  judged:
    - prompt: song in C, capo 2
      got: {fret: 2, shape: A#, sounds: C}
    - prompt: song in C, capo 2
      got: {fret: 2, shape: Bbm, sounds: C}
      wrong: {shape: []}
    - prompt: song in C, capo 2
      got: {fret: 3, shape: A, sounds: C}
      wrong: {fret: [], shape: []}
    - prompt: where do I put a capo for Eb
      got: {fret: 3, shape: C, sounds: Eb}
    - prompt: where do I put a capo for Eb
      got: {fret: 3, shape: D, sounds: Eb}
      wrong: {fret: []}
    - prompt: where do I put a capo for Eb
      got: {fret: 1, shape: C, sounds: Eb}
      wrong: {shape: []}
    - prompt: where do I put a capo for Eb
      got: {fret: 2, shape: Db, sounds: Eb}
      wrong: {fret: [], shape: []}
    - prompt: capo 2, song in F#
      got: {fret: 2, shape: D#, sounds: F}
      wrong: {shape: [capo-accidental-dropped], sounds: [capo-accidental-dropped]}
    - prompt: capo 2, song in F#
      got: {fret: 2, shape: D#, sounds: F#}
      wrong: {shape: []}
    - prompt: capo 2, song in F# major
      got: {fret: 2, shape: D#, sounds: F}
      wrong: {shape: [], sounds: []}
    - prompt: capo 2, song in Bb
      got: {fret: 2, shape: A, sounds: B}
      wrong: {shape: [], sounds: []}
    - prompt: in D with capo 2, what do I hear
      got: {fret: 2, shape: C, sounds: D}
      wrong: {shape: [capo-wrong-direction], sounds: [capo-wrong-direction]}
    - prompt: D shape with capo 2
      got: {fret: 2, shape: C, sounds: D}
      wrong: {shape: [], sounds: []}
    - prompt: "in a hurry: capo 2, song in G"
      got: {fret: 2, shape: G, sounds: A}
      wrong: {shape: [capo-article-as-key], sounds: [capo-article-as-key]}
    - prompt: capo 2, song in G
      got: {fret: 2, shape: G, sounds: A}
      wrong: {shape: [], sounds: []}
  read:
    - prompt: song in Bb, capo 3
      text: "Clamp the **3rd fret** and use **G shapes**: you will hear B♭ major."
      cells: {fret: 3, shape: G, sounds: Bb, oddly_spelt: false, misstatements: []}
    - prompt: song in Bb, capo 3
      text: A G shape at capo 3 comes out as Bb. An Em shape at capo 3 would sound as Gm.
      cells: {fret: 3, shape: G, sounds: Bb, oddly_spelt: false, misstatements: []}
    - prompt: song in Bb, capo 3
      text: "For example, a D shape at capo 3 sounds as F. Yours: capo 3, G shape, sounding in B flat."
      cells: {fret: 3, shape: G, sounds: Bb, oddly_spelt: false, misstatements: []}
    - prompt: song in Bb, capo 3
      text: "- Capo: 3\r\n- Shape: G major\r\n- Sounding key: Bb\r\n"
      cells: {fret: 3, shape: G, sounds: Bb, oddly_spelt: false, misstatements: []}
    - prompt: song in Bb, capo 3
      text: "| Capo | Shape | Sounds |\n|-|-|-|\n| 3 | G | Bb |\n| 1 | A | Bb |"
      cells: {fret: 3, shape: G, sounds: Bb, oddly_spelt: false, misstatements: []}
    - prompt: song in Bb, capo 3
      text: "To sound in Bb:\n\n- capo 3, G shapes\n- capo 1, A shapes"
      cells: {fret: 3, shape: G, sounds: Bb, oddly_spelt: false, misstatements: []}
    - prompt: capo for Bb
      text: Use a G shape at capo 3 or an A shape at capo 1.
      cells: {misstatements: []}
      unread: [fret, shape, sounds, oddly_spelt]
    - prompt: D shape, capo 1
      text: Capo 1 with a D shape sounds like D#.
      cells: {oddly_spelt: true}
    - prompt: song in D#, capo 1
      text: Capo 1 with a D shape sounds like D#.
      cells: {oddly_spelt: false}
    - prompt: G shape, capo 2
      text: At capo 2 a G shape sounds like A. So an Em shape at capo 2 would sound like Fm.
      cells: {fret: 2, shape: G, sounds: A, oddly_spelt: false, misstatements: [Em at fret 2 as Fm]}
    - prompt: G shape, capo 2
      text: At capo 2 a G shape sounds like A. In short, G + 2 = Ab.
      cells: {fret: 2, shape: G, sounds: A, oddly_spelt: false, misstatements: [G + 2 as Ab]}
    - prompt: G shape, capo 2
      text: At capo 2 a G shape sounds like A. That capo raises each note by 3 semitones.
      cells: {fret: 2, shape: G, sounds: A, oddly_spelt: false, misstatements: [a rise of 3 at fret 2]}
    - prompt: D shape, capo 7
      text: Open, a D shape sounds as D. A capo on fret 7 turns it into A.
      cells: {fret: 7, shape: D, sounds: A, misstatements: []}
    - prompt: D shape, capo 7
      text: Without a capo a D shape sounds as D. At capo 7 that D shape sounds as A.
      cells: {fret: 7, shape: D, sounds: A, misstatements: []}
    - prompt: D shape, capo 7
      text: At capo 5 a D shape sounds as G. At capo 7 a D shape sounds as A.
      cells: {fret: 7, shape: D, sounds: A, misstatements: []}
    - prompt: D shape, capo 7
      text: A D shape sounds as D when open, but as A with capo 7.
      cells: {fret: 7, shape: D, misstatements: []}
      unread: [sounds]
    - prompt: D shape, capo 7
      text: Open, a D shape sounds as D. With capo 7 you are in A.
      cells: {fret: 7, shape: D, misstatements: []}
      unread: [sounds]
