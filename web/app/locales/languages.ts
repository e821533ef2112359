import type { CoreTexts } from "../../engine/toolkit.ts";
import type { Words } from "../../element/words.ts";
import type { Catalog, Text } from "./text.ts";

/** Each under its own name, by the tag that browsers and links know it by. */
export const languageNames = {
  en: "English",
  es: "Español",
  pt: "Português",
  "zh-Hans": "简体中文",
};
export type Language = keyof typeof languageNames;
export const languages = Object.keys(languageNames) as Language[];

/** All the words of a language other than English. */
export interface Translation {
  site: Catalog;
  /** By the ids of wasm/core/support/english.hpp. */
  core: CoreTexts;
  cube: (t: Text) => Words;
}

export const translations: Record<Exclude<Language, "en">, () => Promise<Translation>> = {
  es: async () => (await import("./es/spanish.ts")).spanish,
  pt: async () => (await import("./pt/portuguese.ts")).portuguese,
  "zh-Hans": async () => (await import("./zh/chinese.ts")).chinese,
};

/** The first of these tags that we speak. "pt-BR" and "PT" are both Portuguese. */
export function languageAmong(tags: readonly string[]): Language | undefined {
  const main = (tag: string) => tag.trim().toLowerCase().split(/[-_]/)[0];
  return tags.flatMap((tag) => languages.filter((each) => main(each) === main(tag)))[0];
}
