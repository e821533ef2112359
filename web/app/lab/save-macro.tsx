import { useState } from "preact/hooks";
import { useSite, useStore } from "../ui/use-site.ts";
import { longestName, type MacroMoves } from "./macro-file.ts";
import { type Added, createMacros } from "./macro-store.ts";

export const untilReload = ({ isStored }: Added) =>
  isStored ? "" : " This browser is not keeping them, so export your macros before you leave.";

export function NameBox(props: { label: string; value: string; onInput: (name: string) => void }) {
  return (
    <input
      type="text"
      size={12}
      maxLength={longestName}
      aria-label={props.label}
      placeholder="Name"
      value={props.value}
      onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
    />
  );
}

/** Without moves it cannot be pressed. */
export function SaveMacro({ moves }: { moves: MacroMoves | undefined }) {
  const { notify } = useSite().notices;
  const macros = useStore(createMacros);
  const [name, setName] = useState("");
  const save = (event: Event) => {
    event.preventDefault();
    if (!moves) return;
    const added = macros.save(name, moves);
    for (const { macro, isNew } of added.results) {
      const place = isNew ? "Saved among your macros" : "It is among your macros";
      notify({ text: `${place}, as ${macro.name}.${untilReload(added)}` });
    }
    setName("");
  };
  return (
    <form class="row" onSubmit={save}>
      <NameBox label="Macro's name" value={name} onInput={setName} />
      <button class="small" aria-disabled={!moves}>
        Save as a macro
      </button>
    </form>
  );
}
