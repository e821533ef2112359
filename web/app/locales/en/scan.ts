export const scan = {
  "scan.video": "Camera",
  "scan.camera.stopped": "The camera has stopped. The faces so far are kept.",
  "scan.camera.refused":
    "The camera was not allowed. Allow it in the browser's settings for this site.",
  "scan.camera.missing": "No camera could be started.",
  "scan.grid": "Grid. Arrow keys move it, and resize it with Shift.",
  "scan.otherWays": "Photos or painting work just as well.",
  "scan.private": "Nothing leaves your device.",
  "scan.notAPicture": "{name} is not a picture that this browser can open. Try a JPEG or PNG.",
  "scan.read": "Read the colors",
  "scan.retry": "Try again",
  "scan.usePhotos": "Use photos",
  "scan.paint": "Paint it",
  "scan.retake": "Retake",
  "scan.capture": "Capture",
  "scan.still": "The camera's picture stands still, so nothing was captured.",
  "scan.restart": "Restart the camera",
  "scan.cameraHint": "Fill the grid with the face.",
  "scan.choose": "Choose photos",
  "scan.photosHint":
    "Choose one photo for this face, or all six in the order above. Drag the grid if it misses the face.",
} as const;
