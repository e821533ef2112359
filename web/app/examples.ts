import "../element/index.ts";

// Each example's source is taken from the example itself, so the two cannot part.
for (const section of document.querySelectorAll("section")) {
  const source = section.querySelector("quarter-turn")?.outerHTML.replaceAll('=""', "");
  section.append(Object.assign(document.createElement("code"), { textContent: source }));
}
