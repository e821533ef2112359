export const proofs = {
  "proof.shortest": "Soluciones más cortas",
  "proof.findAll": "Buscar todas las más cortas",
  "proof.bestSoFar": "La mejor por ahora",
  "proof.all":
    "Demostrado: hacen falta {length, plural, one {# movimiento} other {# movimientos}}. {count, plural, one {Esta es la única solución así.} other {Estas son las # soluciones así.}}",
  "proof.some":
    "Demostrado: hacen falta {length, plural, one {# movimiento} other {# movimientos}}. Puede haber más soluciones que {count, plural, one {esta} other {estas #}}.",
  "proof.table": "Tabla",
  "proof.size": "{megabytes, number} MB",
  "proof.storedSize": "{megabytes, number} MB, guardada",
  "proof.takes":
    "Con {threads, plural, one {un núcleo} other {# núcleos}}, demostrar un cubo al azar tarda aproximadamente {time}, y más en un teléfono.",
  "proof.takesAll":
    "Con {threads, plural, one {un núcleo} other {# núcleos}}, un cubo al azar tarda aproximadamente {time}, y más en un teléfono.",
  "proof.builds":
    "La tabla se crea una vez, en aproximadamente {time}, y ocupa {megabytes, number} MB de memoria y de almacenamiento.",
  "proof.reload":
    "Tras recargarla, esta página puede usar {threads, number} núcleos. Tu trabajo se conserva.",
  "proof.shortage.memory":
    "Falta memoria, así que la demostración {megabytes, plural, =0 {no tiene tabla grande} other {tiene una tabla de solo # MB}} y tarda más.",
  "proof.shortage.disk":
    "Falta espacio, así que la tabla es más pequeña o no se guardará. Tiene {megabytes, number} MB.",
  "tables.title": "Tablas del solucionador",
  "tables.why": "Solo ahorran tiempo. La que quites se vuelve a crear cuando haga falta.",
  "tables.none": "No hay ninguna guardada en este navegador.",
  "tables.proofs": "Demostraciones",
  "tables.deep": "Soluciones más cortas",
  "tables.bigCube": "{size}×{size}×{size}",
  "tables.row": "{name}: {megabytes, number} MB",
  "tables.remove": "Quitar",
  "tables.removeNamed": "Quitar {what}",
  "search.bestSoFar": "La mejor por ahora: {count, number} movimientos.",
  "search.noneUpTo": "No hay solución de {count, number} o menos.",
  "search.depthTakes":
    "Probar todas las de {depth, number} movimientos tarda aproximadamente {time} más.",
  "search.timeLeft": "(falta aproximadamente {time})",
  "duration.seconds": "{count, plural, one {# segundo} other {# segundos}}",
  "duration.minutes": "{count, plural, one {# minuto} other {# minutos}}",
  "duration.hours": "{count, plural, one {# hora} other {# horas}}",
};
