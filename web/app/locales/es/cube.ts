import { cubeWords } from "../cube-words.ts";

export const cube = cubeWords("es", {
  cube: "Cubo",
  playback: "Reproducción",
  position: "Posición",
  start: "Volver al inicio",
  back: "Un paso atrás",
  play: "Reproducir",
  pause: "Pausa",
  forward: "Un paso adelante",
  speed: "Velocidad {multiplier}×",
  progress: "{index} de {length} movimientos",
  described: "Cubo de {size}×{size}×{size}, {state, select, solved {resuelto} other {mezclado}}",
  held: "{cube}, con el {top} arriba y el {front} delante",
  keyHelp: "{cube}. Las letras lo giran y las flechas recorren los movimientos.",
  prime: "{move} prima",
  faceTurn:
    "{move}: cara {side} {turn, select, double {media vuelta} clockwise {en sentido horario} other {en sentido antihorario}}",
  made: "{move}. {index} de {length}.",
  solved: "{move}. Resuelto.",
});
