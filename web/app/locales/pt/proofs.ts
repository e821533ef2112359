export const proofs = {
  "proof.shortest": "Soluções mais curtas",
  "proof.findAll": "Achar todas as mais curtas",
  "proof.bestSoFar": "A melhor até agora",
  "proof.all":
    "Provado: são precisos {length, plural, =1 {# movimento} other {# movimentos}}. {count, plural, =1 {Esta é a única solução assim.} other {Estas são todas as # soluções assim.}}",
  "proof.some":
    "Provado: são precisos {length, plural, =1 {# movimento} other {# movimentos}}. Pode haver mais soluções além {count, plural, =1 {desta} other {destas #}}.",
  "proof.table": "Tabela",
  "proof.size": "{megabytes, number} MB",
  "proof.storedSize": "{megabytes, number} MB, guardada",
  "proof.takes":
    "Com {threads, plural, =1 {um núcleo} other {# núcleos}}, provar um cubo aleatório leva cerca de {time}, e mais em um celular.",
  "proof.takesAll":
    "Com {threads, plural, =1 {um núcleo} other {# núcleos}}, um cubo aleatório leva cerca de {time}, e mais em um celular.",
  "proof.builds":
    "A tabela é criada uma vez, em cerca de {time}, e ocupa {megabytes, number} MB de memória e de armazenamento.",
  "proof.reload":
    "Depois de recarregada, esta página pode usar {threads, number} núcleos. Seu trabalho é mantido.",
  "proof.shortage.memory":
    "Falta memória, então a prova {megabytes, plural, =0 {fica sem tabela grande} other {usa uma tabela de só # MB}} e demora mais.",
  "proof.shortage.disk":
    "Falta espaço, então a tabela é menor ou não será guardada. Ela tem {megabytes, number} MB.",
  "tables.title": "Tabelas do solucionador",
  "tables.why": "Elas só poupam tempo. A que você remover é criada de novo quando for preciso.",
  "tables.none": "Nenhuma está guardada neste navegador.",
  "tables.proofs": "Provas",
  "tables.deep": "Soluções mais curtas",
  "tables.bigCube": "{size}×{size}×{size}",
  "tables.row": "{name}: {megabytes, number} MB",
  "tables.remove": "Remover",
  "tables.removeNamed": "Remover {what}",
  "search.bestSoFar": "A melhor até agora: {count, number} movimentos.",
  "search.noneUpTo": "Não há solução de {count, number} ou menos.",
  "search.depthTakes": "Testar todas as de {depth, number} movimentos leva mais cerca de {time}.",
  "search.timeLeft": "(falta cerca de {time})",
  "duration.seconds": "{count, plural, =1 {# segundo} other {# segundos}}",
  "duration.minutes": "{count, plural, =1 {# minuto} other {# minutos}}",
  "duration.hours": "{count, plural, =1 {# hora} other {# horas}}",
};
