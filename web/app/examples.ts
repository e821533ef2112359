import "../element/index.ts";

// Each example's source is taken from the example itself, so the two cannot part.
for (const element of document.querySelectorAll("quarter-turn")) {
  element.after(
    Object.assign(document.createElement("code"), {
      textContent: element.outerHTML.replaceAll('=""', ""),
    }),
  );
}
