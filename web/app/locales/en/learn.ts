export const learn = {
  "learn.faceLetters":
    "<code>U D L R F B</code> are the up, down, left, right, front and back faces. A letter alone turns that face a quarter clockwise, as if you were looking straight at it. With <code>{prime}</code> it goes counterclockwise, and with <code>2</code> a half turn.",
  "learn.rotationLetters":
    "<code>x</code>, <code>y</code> and <code>z</code> turn the whole cube, the way <code>R</code>, <code>U</code> and <code>F</code> go.",
  "learn.introduction":
    "A few short sequences solve any 3×3×3. Watch each step with the reason for it, then practice with hints.",
  "learn.otherSize": "Your {size}×{size}×{size} needs another method.",
  "learn.letters": "What the letters mean",
  "learn.mode": "Mode",
  "learn.watch": "Watch",
  "learn.practice": "Practice",
  "learn.title": "Learn to solve it, layer by layer",
  "learn.scramble": "Scramble a cube",
  "learn.enter": "Enter my own",
  "learn.turnForMe": "Turn {move} for me",
  "learn.nextTurn": "Next: the {color} face, {turn}.",
  "learn.nextRotation": "Next: rotate the whole cube.",
  "learn.yourTurn": "Your turn",
  "learn.hint": "Hint",
  "learn.solved": "Solved!",
  "learn.practiceHelp":
    "Drag the cube to turn it. Ask for a hint whenever you are stuck: it goes on from wherever you are.",

  "lesson.thenSequence": "Then {sequence}",
  "lesson.then": "Then",
  "lesson.turn": "Turn",
  "lesson.first": "First",
  "lesson.steps": "{count, plural, one {# step} other {# steps}}",
  "lesson.solved": "Solved",
  "lesson.show": "Show me",
  "lesson.end": "That is the whole method.",
  "lesson.stages": "Stages",
  "lesson.stageDone": "done",
  "lesson.newScramble": "New scramble",
} as const;
