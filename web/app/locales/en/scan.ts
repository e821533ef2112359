export const scan = {
  "scan.pictureNumber": "Picture {number, number} of 6.",
  "scan.anyFace": "The faces may come in any order, and any way up.",
  "scan.place": "Picture {number, number}{status, select, missing {, not taken yet} other {}}",
  "scan.placeOfSide":
    "Picture {number, number}, {side} face{status, select, missing {, not taken yet} other {}}",
  "scan.private": "Nothing leaves your device.",
  "scan.clear": "Clear the pictures",
  "scan.cleared": "The pictures are cleared.",
  "scan.notLoaded":
    "The part of the site that reads pictures could not be loaded. Check the connection, and try again.",
  "scan.failed": "The pictures could not be read: {cause}",

  "scan.video": "Camera",
  "scan.camera.stopped": "The camera has stopped. The faces so far are kept.",
  "scan.camera.refused":
    "The camera was not allowed. Allow it in the browser's settings for this site. Photos or painting work just as well.",
  "scan.camera.missing": "No camera could be started. Photos or painting work just as well.",
  "scan.retry": "Try again",
  "scan.usePhotos": "Use photos",
  "scan.paint": "Paint it",
  "scan.sighting.nothing": "Show the camera one whole face.",
  "scan.sighting.new": "Hold it still…",
  "scan.sighting.known": "Got this one. Show another face.",
  "scan.sightingOtherSize": "This is a {found}×{found}×{found}, not a {size}×{size}×{size}.",
  "scan.capture": "Capture",
  "scan.retake": "Retake",
  "scan.keep": "Keep the old one",
  "scan.still": "The camera's picture stands still, so nothing was captured.",
  "scan.restart": "Restart the camera",

  "scan.choose": "Choose photos",
  "scan.chooseOne": "Choose a photo",
  "scan.photosHint": "Choose a photo of one face, or all six at once.",
  "scan.opening": "Looking for the cube…",
  "scan.replace": "Replace this photo",
  "scan.replaced": "Pictures replaced.",
  "scan.tooMany": "That is {count, number} files. Choose up to six, one for each face.",
  "scan.notAPicture": "{name} is not a picture that this browser can open. Try a JPEG or PNG.",
  "scan.heic":
    "{name} is in the HEIC format, which this browser cannot open. Export it as a JPEG, or open this page in Safari.",
  "scan.tooLarge":
    "{name} is too large. The limit is {mostMegapixels, number} megapixels and {mostMegabytes, number} MB.",
  "scan.noCube": "No cube was found in {name}.",
  "scan.byHand": "Place the corners myself",
  "scan.otherSize": "{name} shows a {found}×{found}×{found}, not a {size}×{size}×{size}.",
  "scan.takeSize": "Switch to {size}×{size}×{size}",
  "scan.sizeTaken": "The size is now {size}×{size}×{size}.",

  "scan.corner": "Corner {number, number} of the face. Arrow keys move it, and faster with Shift.",
  "scan.dragCorners": "Drag a corner if the grid is off.",
  "scan.placeCorners": "Drag the four corners onto those of the face.",

  "scan.read": "Read the colors",
  "scan.reading": "Reading…",
  "scan.colorless": "These pictures are black and white, so they tell no colors.",
  "scan.repeated":
    "Pictures {first, number} and {second, number} show the same face. Put the missing face in the place of one of them.",
  "scan.notRepeated": "They are two different faces",
  "scan.whichCube": "Which cube is yours?",
  "scan.severalFit":
    "The pictures fit together in more than one way. Each is shown unfolded: see which faces are neighbors on your cube, and which of their edges meet.",
  "scan.thisCube": "Cube {number, number} is mine",
  "scan.noneFits": "If none is yours, paint your cube instead.",
  "scan.backToPictures": "Back to the pictures",

  "scan.doubts": "{count, plural, one {# sticker} other {# stickers}} to check",
  "scan.cutout": "The sticker in your photo",
  "scan.isIt": "Is it {color}?",
  "scan.where": "Row {row, number}, column {column, number} of the {side} face",
  "scan.right": "It's right",
  "scan.otherwise": "No, it's",
  "scan.itIs": "No, it's {color}",
} as const;
