export const proofs = {
  "proof.shortest": "Shortest solutions",
  "proof.findAll": "Find all shortest solutions",
  "proof.bestSoFar": "Best so far",
  "proof.all":
    "Proven: it takes {length, plural, one {# move} other {# moves}}. {count, plural, one {This is the only such solution.} other {These are all # such solutions.}}",
  "proof.some":
    "Proven: it takes {length, plural, one {# move} other {# moves}}. There may be more solutions than {count, plural, one {this one} other {these #}}.",
  "proof.table": "Table",
  "proof.size": "{megabytes, number} MB",
  "proof.storedSize": "{megabytes, number} MB, stored",
  "proof.takes":
    "On {threads, plural, one {one core} other {# cores}}, proving a random cube takes about {time}, and longer on a phone.",
  "proof.takesAll":
    "On {threads, plural, one {one core} other {# cores}}, a random cube takes about {time}, and longer on a phone.",
  "proof.builds":
    "The table is built once, in about {time}, and takes {megabytes, number} MB of memory and of storage.",
  "proof.reload": "After a reload this page can use {threads, number} cores. Your work is kept.",
  "proof.shortage.memory":
    "Memory is short, so the proof {megabytes, plural, =0 {has no large table} other {has a table of only # MB}} and takes longer.",
  "proof.shortage.disk":
    "Storage is short, so the table is smaller or will not be kept. It has {megabytes, number} MB.",
  "tables.title": "The solver’s tables",
  "tables.why": "They only save time. One that you remove is built again when it is needed.",
  "tables.none": "None is stored in this browser.",
  "tables.proofs": "Proofs",
  "tables.deep": "Shorter solutions",
  "tables.bigCube": "{size}×{size}×{size}",
  "tables.row": "{name}: {megabytes, number} MB",
  "tables.remove": "Remove",
  "tables.removeNamed": "Remove {what}",
  "search.bestSoFar": "Best so far: {count, number} moves.",
  "search.noneUpTo": "No solution in {count, number} or fewer.",
  "search.depthTakes": "Trying all of {depth, number} moves takes about {time} more.",
  "search.timeLeft": "(about {time} left)",
  "duration.seconds": "{count, plural, one {# second} other {# seconds}}",
  "duration.minutes": "{count, plural, one {# minute} other {# minutes}}",
  "duration.hours": "{count, plural, one {# hour} other {# hours}}",
} as const;
