// The language that the site speaks: a link's, else the chosen one, else the browser's.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { englishWords } from "../../element/words.ts";
import { first } from "../locales/en/first.ts";
import {
  type Language,
  languageAmong,
  languages,
  type Translation,
  translations,
} from "../locales/languages.ts";
import { type Catalog, createText } from "../locales/text.ts";
import type { Storage } from "../storage/storage.ts";
import type { Notices } from "./notices.ts";

const Choice = v.picklist(["browser", ...languages]);
export type LanguageChoice = v.InferOutput<typeof Choice>;

export type Speech = ReturnType<typeof createSpeech>;

/** The words that are in use. They are English until others have arrived. */
export function createSpeech() {
  const english = signal<Partial<Catalog>>(first);
  const other = signal<{ language: Language; translation: Translation } | undefined>(undefined);
  const language = computed(() => other.value?.language ?? "en");
  const t = createText(() => ({
    language: language.value,
    catalog: other.value?.translation.site ?? english.value,
  }));
  let needsRest = false;
  let latest: Language = "en";

  async function loadEnglish(): Promise<void> {
    if (needsRest && english.peek() === first)
      english.value = { ...first, ...(await import("../locales/en/rest.ts")).rest };
  }

  async function speak(wanted: Language): Promise<void> {
    latest = wanted;
    const translation = wanted === "en" ? undefined : await translations[wanted]();
    if (!translation) await loadEnglish();
    if (latest === wanted) other.value = translation && { language: wanted, translation };
  }

  return {
    t,
    language,
    coreTexts: computed(() => other.value?.translation.core ?? {}),
    cubeWords: computed(() => other.value?.translation.cube(t) ?? englishWords),
    speak,
    /** Before anything but the first screen is shown. */
    async loadRest(): Promise<void> {
      needsRest = true;
      if (language.peek() === "en") await loadEnglish();
    },
  };
}

export type LanguageSetting = Awaited<ReturnType<typeof openLanguageSetting>>;

export async function openLanguageSetting(
  { t, speak }: Speech,
  { storage, notices }: { storage: Storage; notices: Notices },
  linkedTag: string | undefined,
) {
  const chosen = storage.shared<LanguageChoice>({ name: "language", schema: Choice }, "browser");
  // Like a link's look, its language leaves the visitor's settings alone.
  const linkSlot = storage.tabSlot({ name: "link-language", schema: v.picklist(languages) });
  const linked = signal(linkSlot.read());
  const choice = computed(() => linked.value ?? chosen.value);

  /** Says whether the tag is that of a language which we speak. */
  function followLink(tag: string): boolean {
    const language = languageAmong([tag]);
    if (language) linkSlot.write((linked.value = language));
    return language !== undefined;
  }

  function choose(next: LanguageChoice): void {
    chosen.update(() => next);
    linkSlot.remove();
    linked.value = undefined;
  }

  if (linkedTag !== undefined) followLink(linkedTag);
  await new Promise((resolve) =>
    effect(() => {
      const wanted = choice.value === "browser" ? languageAmong(navigator.languages) : choice.value;
      const reload = () => ({ label: t("shell.reload"), run: () => location.reload() });
      speak(wanted ?? "en")
        .catch(() =>
          notices.notify({ text: t("shell.noLanguage"), isLasting: true, action: reload() }),
        )
        .then(resolve, resolve);
    }),
  );
  return { choice, choose, followLink };
}
