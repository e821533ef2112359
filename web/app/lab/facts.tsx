import type { ComponentChildren } from "preact";

/** Named results, which screen readers hear as they change. Those without a value are left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }) {
  return (
    <dl class="facts" aria-live="polite">
      {Object.entries(facts)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export const code = (text: string | undefined, ifEmpty = "nothing") =>
  text === undefined ? undefined : text === "" ? ifEmpty : <code>{text}</code>;
