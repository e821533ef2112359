// Puts the catalog's messages into words. They are in ICU's syntax, and typed by what they say.

import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat, type PrimitiveType } from "intl-messageformat";
import type { ComponentChildren } from "preact";
import type { english } from "./en/index.ts";

type Messages = typeof english;
export type MessageId = keyof Messages;
export type Catalog = Record<MessageId, string>;

type Arguments<Id extends MessageId, Value> = GetICUArgs<
  Messages[Id],
  { ICUNumberArgument: number; ICUArgument: Value }
>;

/** The names of a message's tags: "code" in "Type <code>R</code>". */
type TagsIn<Message> = Message extends `${string}</${infer Tag}>${infer Rest}`
  ? Tag | TagsIn<Rest>
  : never;
type Tags<Id extends MessageId> = Record<
  TagsIn<Messages[Id]>,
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

export function createText(language: string, catalog: Catalog): Text {
  const formats = new Map<MessageId, IntlMessageFormat>();
  const format = (id: MessageId, values: unknown) => {
    const known = formats.get(id) ?? new IntlMessageFormat(catalog[id], language);
    formats.set(id, known);
    return known.format(values as Record<string, PrimitiveType>);
  };
  const plain = (id: MessageId, values?: unknown) => format(id, values) as string;
  return Object.assign(plain, {
    rich: format,
    number: (value: number | bigint) => value.toLocaleString(language),
  }) as Text;
}
