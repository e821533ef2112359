import * as v from "valibot";

/** How one kind of value is stored. docs/storage.md describes them all. */
export interface Format<T> {
  name: string;
  schema: v.GenericSchema<unknown, T>;
  /** From version 1 to 2, from 2 to 3 and so on. Each may throw on data that it cannot read. */
  migrations?: readonly ((data: unknown) => unknown)[];
}

export const Envelope = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

const versionOf = ({ migrations = [] }: Format<unknown>) => migrations.length + 1;

export const seal = <T>(format: Format<T>, data: T) => ({ version: versionOf(format), data });

/** Brings data of this or any earlier version up to date. */
export function unseal<T>(format: Format<T>, sealed: unknown): { data: T } | "newer" | "damaged" {
  try {
    const { version, data } = v.parse(Envelope, sealed);
    if (version > versionOf(format)) return "newer";
    const steps = format.migrations?.slice(version - 1) ?? [];
    return {
      data: v.parse(
        format.schema,
        steps.reduce((old, migrate) => migrate(old), data),
      ),
    };
  } catch {
    return "damaged";
  }
}
