// ICU's skeletons, as in {time, date, ::jmm}, bring a second parser and a table of every region's
// clock. No message of ours has one. This bundler plug-in leaves both out.

const skeletonParser = `const refuse = () => { throw new Error("Skeletons are left out."); };
export { refuse as parseDateTimeSkeleton, refuse as parseNumberSkeleton, refuse as parseNumberSkeletonFromString };`;
const useOfClocks = "getBestPattern(skeleton, this.locale)";

export const slimMessages = {
  name: "slim-messages",
  enforce: /** @type {const} */ ("pre"),
  /** @param {string} id */
  load: (id) => (/icu-skeleton-parser[\\/]index\.js$/.test(id) ? skeletonParser : null),
  /** @param {string} code @param {string} id */
  transform: (code, id) =>
    /icu-messageformat-parser[\\/]index\.js$/.test(id)
      ? code.replace(useOfClocks, "skeleton")
      : null,
};
