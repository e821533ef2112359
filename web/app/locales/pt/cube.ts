import { cubeWords } from "../cube-words.ts";

export const cube = cubeWords("pt", {
  cube: "Cubo",
  playback: "Reprodução",
  position: "Posição",
  start: "Voltar ao início",
  back: "Um passo para trás",
  play: "Reproduzir",
  pause: "Pausar",
  forward: "Um passo à frente",
  speed: "Velocidade {multiplier}×",
  progress: "{index} de {length} movimentos",
  described: "Cubo {size}×{size}×{size}, {state, select, solved {resolvido} other {embaralhado}}",
  held: "{cube}, com o {top} em cima e o {front} na frente",
  keyHelp: "{cube}. As letras o giram e as setas percorrem os movimentos.",
  prime: "{move} linha",
  faceTurn:
    "{move}: face {side} {turn, select, double {meia volta} clockwise {no sentido horário} other {no sentido anti-horário}}",
  made: "{move}. {index} de {length}.",
  solved: "{move}. Resolvido.",
});
