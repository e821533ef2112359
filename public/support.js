// In the oldest JavaScript, because it must run in browsers that cannot run the rest.
(function () {
  var needs = {
    WebAssembly: typeof WebAssembly === "object",
    "custom elements": "customElements" in window && "adoptedStyleSheets" in document,
    "current JavaScript": "toSorted" in Array.prototype,
    "current CSS": typeof CSS === "object" && CSS.supports("selector(:has(a))"),
  };
  var missing = Object.keys(needs).filter(function (name) {
    return !needs[name];
  });
  if (missing.length === 0) return;
  var splash = document.getElementById("splash");
  splash.setAttribute("data-unsupported", "");
  splash.textContent =
    "This browser lacks " +
    missing.join(" and ") +
    ", which Quarterturn needs. Please use Chrome 110, Firefox 121, Safari 16.4 or anything newer.";
})();
