// With -sEXPORT_ES6 the glue would name its own file as a worker, which users' bundlers would look
// for. So it is linked as CommonJS, and this and after.js make an ES module of that.
const exports = {};
// eslint-disable-next-line no-unused-vars -- the glue after this uses it
const module = { exports };
