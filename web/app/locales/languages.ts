import type { CoreTexts } from "../../engine/toolkit.ts";
import { englishWords, type Words } from "../../element/words.ts";
import { first } from "./en/first.ts";
import type { rest } from "./en/rest.ts";
import type { Text } from "./text.ts";

/** Each under its own name, by the tag that browsers and links know it by. */
export const languageNames = {
  en: "English",
  es: "Español",
  pt: "Português",
  "zh-Hans": "简体中文",
};
export type Language = keyof typeof languageNames;
export const languages = Object.keys(languageNames) as Language[];

/** What the first screen needs. */
export interface FirstWords {
  site: Record<keyof typeof first, string>;
  cube: (t: Text) => Words;
}

export interface LaterWords {
  site: Record<keyof typeof rest, string>;
  /** By the ids of wasm/core/support/english.hpp. */
  core: CoreTexts;
}

export const english: FirstWords = { site: first, cube: () => englishWords };

interface Translation {
  first: () => Promise<FirstWords>;
  rest: () => Promise<LaterWords>;
}

export const translations: Record<Language, Translation> = {
  // The element and the core have their English in themselves.
  en: {
    first: () => Promise.resolve(english),
    rest: async () => ({ site: (await import("./en/rest.ts")).rest, core: {} }),
  },
  es: {
    first: async () => (await import("./es/spanish.ts")).first,
    rest: async () => (await import("./es/spanish-rest.ts")).rest,
  },
  pt: {
    first: async () => (await import("./pt/portuguese.ts")).first,
    rest: async () => (await import("./pt/portuguese-rest.ts")).rest,
  },
  "zh-Hans": {
    first: async () => (await import("./zh/chinese.ts")).first,
    rest: async () => (await import("./zh/chinese-rest.ts")).rest,
  },
};

/** The first of these tags that we speak. "pt-BR" and "PT" are both Portuguese. */
export function languageAmong(tags: readonly string[]): Language | undefined {
  const main = (tag: string) => tag.trim().toLowerCase().split(/[-_]/)[0];
  return tags.flatMap((tag) => languages.filter((each) => main(each) === main(tag)))[0];
}
