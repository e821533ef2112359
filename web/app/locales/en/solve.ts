export const solve = {
  "entry.impossible": "This cube cannot be solved yet",
  "entry.noRepairs": "Compare each face with your cube, and paint over what differs.",
  "entry.orSlips": "Or, if your cube shows one of these slips:",
  "entry.repairs": "Is it one of these? Tap to fix it.",
  "entry.backToStep": "Back to step {page, number} of {count, number}",
  "entry.asItLooksNow":
    "Paint your cube as it looks now, after {count, plural, one {# turn} other {# turns}}.",
  "entry.otherWays": "Paste, or start again",
  "entry.pasteLabel": "Colors as text",
  "entry.pastePlaceholder": "Up, right, front, down, left, back",
  "entry.fromPlay": "Use the cube from Play",
  "entry.takeAsSize": "Take it as a {size}×{size}×{size}",
  "entry.clear": "Clear all",
  "entry.backToSteps": "Back to the steps",
  "entry.way": "Way to enter",
  "entry.paint": "Paint",
  "entry.camera": "Camera",
  "entry.photos": "Photos",
  "entry.title": "Enter your cube",
  "entry.net": "All six faces",
  "entry.netHint":
    "Tap a color, then stickers: here, on the 3D cube or on the large face, where a drag paints several. Stickers that can have only one color are suggested, with a question mark.",
  "entry.ownCenters": "If the middle stickers of your faces differ, paint them too.",
  "entry.reach.top": "Turn it left to the first face, then tip the top toward you.",
  "entry.reach.right": "Turn the whole cube left, to see the right side.",
  "entry.reach.front": "Start with any side toward you.",
  "entry.reach.bottom": "Tip it back to the first face, then on to the bottom.",
  "entry.reach.left": "Turn it left once more.",
  "entry.reach.back": "Turn it left again, to see the back.",
  "entry.fromFirst.top": "From the first face, tip the top toward you.",
  "entry.fromFirst.right": "From the first face, turn the cube left.",
  "entry.fromFirst.front": "Go back to the first face.",
  "entry.fromFirst.bottom": "From the first face, tip the bottom toward you.",
  "entry.fromFirst.left": "From the first face, turn the cube right.",
  "entry.fromFirst.back": "From the first face, turn the cube left twice.",
  "entry.faceNumber": "{number, number} of 6, {side} face.",
  "entry.holdToward": "Hold {toward} toward you, {above} on top.",
  "entry.holdMiddles": "Hold the {toward} middle sticker toward you, and the {above} one on top.",
  "entry.holdByCorner":
    "Its top right corner is {front}, with {top} on top and {right} on the right.",
  "entry.tooMany": "{color}: {count, number} too many",
  "entry.left": "{color}: {count, number} left",
  "entry.faceGrid": "The {side} face. Letter keys paint.",
  "entry.sticker":
    "Row {row, number}, column {column, number}: {color}{mark, select, suggested {, suggested} suspect {, check this} other {}}",
  "entry.blank": "blank",
  "entry.checkMarked":
    "Check the {count, plural, one {# marked sticker} other {# marked stickers}} against your cube. Paint over any that differ, then confirm the face.",
  "entry.compare":
    "Compare this face with your cube, and paint over what differs. A center sticker in the wrong place is a slip that only you can find.",
  "entry.compareMarked":
    "Compare this face with your cube, above all the {count, plural, one {# marked sticker} other {# marked stickers}}, and paint over what differs. A center sticker in the wrong place is a slip that only you can find.",
  "entry.brush": "Color to paint with",
  "entry.confirmed": "Confirmed",
  "entry.confirm": "Confirm face",
  "entry.confirmSame": "Same as mine",
  "entry.nextFace": "Next face",
  "entry.previousFace": "Previous face",
  "entry.erasing": "Erasing",
  "entry.erase": "Erase",
  "entry.contradictory":
    "These colors cannot all be right on a usual cube, so the suggestions are gone. Paint the blank stickers as your cube shows them, and we will look for the slip.",
  "entry.faceBlank": "{side}: {count, number} blank",
  "entry.faceUnconfirmed": "{side}: {count, number} to confirm",
  "entry.faceUncompared": "{side}: compare",
  "entry.faceMarked": "{side}: {count, number} marked",
  "entry.faceDone": "{side}: done",
  "entry.waiting": "Solving waits for all six faces",
  "entry.solve": "Solve this cube",
  "entry.cleared": "Cleared, for another cube.",

  "scheme.description":
    "It is not the usual one. Solved, with {top} on top and {front} toward you, this cube has {right} on the right, {back} behind and {bottom} below.",
  "scheme.question": "Is this your cube's color scheme?",
  "scheme.accept": "Yes, it is",
  "scheme.deny": "No",
  "scheme.advice":
    "Then compare each face with your cube, and paint over what differs. Often two colors were taken for each other, such as red and orange, or the cube was turned the other way.",

  "guide.holdByCenters": "Hold the cube with {top} on top and {front} toward you",
  "guide.holdByCorner":
    "Hold the cube so that its top front right corner has {top} on top, {front} toward you and {right} on the right",
  "guide.holdByMiddles":
    "Hold the cube so that the middle sticker is {top} on top and {front} toward you",
  "guide.checkMiddles": "The middle sticker is {top} on top, and {front} toward you.",
  "guide.checkCorner":
    "Before you turn, the top front right corner has {top} on top, {front} toward you and {right} on the right.",
  "guide.turnLeft": "Turn it left",
  "guide.turnRight": "Turn it right",
  "guide.tipForward": "Tip it toward me",
  "guide.turn.clockwise": "Turn the {face} face clockwise",
  "guide.turn.counterclockwise": "Turn the {face} face counterclockwise",
  "guide.turn.double": "Turn the {face} face a half turn",
  "guide.layers.away":
    "{layers, plural, one {Turn the {side} layer away from you} =2 {Turn the two {side} layers together, away from you} =3 {Turn the three {side} layers together, away from you} other {Turn the # {side} layers together, away from you}}",
  "guide.layers.toward":
    "{layers, plural, one {Turn the {side} layer toward you} =2 {Turn the two {side} layers together, toward you} =3 {Turn the three {side} layers together, toward you} other {Turn the # {side} layers together, toward you}}",
  "guide.layers.left":
    "{layers, plural, one {Turn the {side} layer to the left} =2 {Turn the two {side} layers together, to the left} =3 {Turn the three {side} layers together, to the left} other {Turn the # {side} layers together, to the left}}",
  "guide.layers.right":
    "{layers, plural, one {Turn the {side} layer to the right} =2 {Turn the two {side} layers together, to the right} =3 {Turn the three {side} layers together, to the right} other {Turn the # {side} layers together, to the right}}",
  "guide.layers.clockwise":
    "{layers, plural, one {Turn the {side} layer clockwise} =2 {Turn the two {side} layers together, clockwise} =3 {Turn the three {side} layers together, clockwise} other {Turn the # {side} layers together, clockwise}}",
  "guide.layers.counterclockwise":
    "{layers, plural, one {Turn the {side} layer counterclockwise} =2 {Turn the two {side} layers together, counterclockwise} =3 {Turn the three {side} layers together, counterclockwise} other {Turn the # {side} layers together, counterclockwise}}",
  "guide.layers.topLeft":
    "{layers, plural, one {Turn the {side} layer, top to the left} =2 {Turn the two {side} layers together, top to the left} =3 {Turn the three {side} layers together, top to the left} other {Turn the # {side} layers together, top to the left}}",
  "guide.layers.topRight":
    "{layers, plural, one {Turn the {side} layer, top to the right} =2 {Turn the two {side} layers together, top to the right} =3 {Turn the three {side} layers together, top to the right} other {Turn the # {side} layers together, top to the right}}",
  "guide.layers.double":
    "{layers, plural, one {Turn the {side} layer a half turn} =2 {Turn the two {side} layers together, a half turn} =3 {Turn the three {side} layers together, a half turn} other {Turn the # {side} layers together, a half turn}}",
  "guide.way.away": "The stickers that face you go up.",
  "guide.way.toward": "The stickers that face you go down.",
  "guide.way.left": "The stickers that face you go left.",
  "guide.way.right": "The stickers that face you go right.",
  "guide.way.clockwise": "The stickers on top go right.",
  "guide.way.counterclockwise": "The stickers on top go left.",
  "guide.way.topLeft": "Keep the front toward you.",
  "guide.way.topRight": "Keep the front toward you.",
  "guide.way.double": "Either way will do.",
  "guide.stage": "Stage {number, number} of {count, number}: {name}",
  "guide.stageDone": "Stage {number, number} of {count, number} is done",
  "guide.compare": "Your cube should now look like this",
  "guide.twoViews": "It is shown from the front and from behind. Gray stickers do not matter yet.",
  "guide.ifItDiffers":
    "If your cube differs, a turn went wrong. Go back and undo it, or edit the colors to get new steps from where you are.",
  "guide.afterTurn": "After turn {number, number}, your cube should look like this.",
  "guide.printedWays":
    "Keep the front toward you, and hold the other layers still. “Away from you” takes the stickers that face you up, and “to the left” takes them left.",
  "guide.printedCorners":
    "Beside each turn is the top front right corner just before it: its color on top, toward you and on the right.",
  "guide.thatIsSide": "That is the {side} face.",
  "guide.turnsToGo": "{count, plural, one {# turn} other {# turns}} to go",
  "guide.keys": "The arrow keys go on and back, and R replays.",
  "guide.learnInstead": "To understand it instead, <link>learn with this cube</link>.",
  "guide.facing": "As if you were looking straight at it.",
  "guide.solved": "Solved. Well done!",
  "guide.solvedAlready": "Your cube is already solved",
  "guide.title": "Follow the solution",
  "guide.another": "Solve another",
  "guide.replay": "Replay",
  "guide.start": "Start",
  "guide.done": "Done",
  "guide.progress": "Turns made",
  "guide.otherHold": "Hold it another way",
  "guide.print": "Print the steps",
  "guide.edit": "Edit the colors",
} as const;
