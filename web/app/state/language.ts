// The language that the site speaks: a link's, else the chosen one, else the browser's.

import { batch, computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import {
  english,
  type Language,
  languageAmong,
  languages,
  type LaterWords,
  translations,
} from "../locales/languages.ts";
import { createText } from "../locales/text.ts";
import type { Storage } from "../storage/storage.ts";
import type { Notices } from "./notices.ts";

const Choice = v.picklist(["browser", ...languages]);
export type LanguageChoice = v.InferOutput<typeof Choice>;

export type Speech = ReturnType<typeof createSpeech>;

/** The words that are in use. They are English until others have arrived. */
export function createSpeech() {
  const language = signal<Language>("en");
  const first = signal(english);
  const rest = signal<LaterWords | undefined>(undefined);
  const catalog = computed(() => ({ ...first.value.site, ...rest.value?.site }));
  const t = createText(() => ({ language: language.value, catalog: catalog.value }));
  let needsRest = false;
  let latest: Language = "en";

  async function speak(wanted: Language): Promise<void> {
    latest = wanted;
    const firstWords = await translations[wanted].first();
    const laterWords = needsRest ? await translations[wanted].rest() : undefined;
    if (latest !== wanted) return;
    batch(() => {
      language.value = wanted;
      first.value = firstWords;
      rest.value = laterWords;
    });
  }

  /** Before anything but the first screen is shown, or the core has anything to say. */
  async function loadRest(): Promise<void> {
    needsRest = true;
    if (rest.peek()) return;
    const spoken = language.peek();
    const laterWords = await translations[spoken].rest();
    if (language.peek() === spoken && !rest.peek()) rest.value = laterWords;
  }

  return {
    t,
    language: computed(() => language.value),
    coreTexts: computed(() => rest.value?.core ?? {}),
    cubeWords: computed(() => first.value.cube(t)),
    speak,
    loadRest,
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
