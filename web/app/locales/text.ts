// Puts the catalog's messages into words. They are in ICU's syntax, and typed by what they say.

import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat, type PrimitiveType } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import type { first } from "./en/first.ts";
import type { rest } from "./en/rest.ts";

type English = typeof first & typeof rest;
export type MessageId = keyof English;
type Catalog = Record<MessageId, string>;

type Arguments<Id extends MessageId, Value> = GetICUArgs<
  English[Id],
  { ICUNumberArgument: number; ICUArgument: Value }
>;

/** The names of a message's tags: "code" in "Type <code>R</code>". */
type TagsIn<Message> = Message extends `${string}</${infer Tag}>${infer Rest}`
  ? Tag | TagsIn<Rest>
  : never;
type Tags<Id extends MessageId> = Record<
  TagsIn<English[Id]>,
  (content: ComponentChildren) => ComponentChildren
>;

type ValuesIfAny<Given> = keyof Given extends never ? [] : [values: Given];

export interface Text {
  <Id extends MessageId>(id: Id, ...values: ValuesIfAny<Arguments<Id, string | number>>): string;
  /** For a message with elements in it: as its arguments, or around parts of it. */
  rich<Id extends MessageId>(
    id: Id,
    values: Arguments<Id, ComponentChildren> & Tags<Id>,
  ): ComponentChildren;
  number(value: number | bigint): string;
}

export interface Messages {
  language: string;
  catalog: Partial<Catalog>;
}

/** It asks for its messages each time, so whatever has used it follows a signal behind them. */
export function createText(current: () => Messages): Text {
  const formats = new Map<string, IntlMessageFormat>();
  const format = (id: MessageId, values: unknown) => {
    const { language, catalog } = current();
    const message = catalog[id];
    if (message === undefined) throw new Error(`The message ${id} is not loaded.`);
    const known = formats.get(language + id) ?? new IntlMessageFormat(message, language);
    formats.set(language + id, known);
    return known.format(values as Record<string, PrimitiveType>);
  };
  const plain = (id: MessageId, values?: unknown) => format(id, values) as string;
  return Object.assign(plain, {
    rich: format,
    number: (value: number | bigint) => value.toLocaleString(current().language),
  }) as Text;
}
