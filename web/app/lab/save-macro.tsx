import { useState } from "preact/hooks";
import { notify } from "../state/notices.ts";
import { addMacros } from "./macro-store.ts";

export function SaveMacro({ alg }: { alg: string | undefined }) {
  const [name, setName] = useState("");
  const save = (event: Event) => {
    event.preventDefault();
    if (alg) addMacros([{ name: name.trim() || alg.slice(0, 80), alg }]);
    notify({ text: alg ? "Saved among your macros." : "Type some moves first." });
    setName("");
  };
  return (
    <form class="row" onSubmit={save}>
      <input
        type="text"
        size={12}
        maxLength={80}
        aria-label="Macro's name"
        placeholder="Name"
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button class="small">Save as a macro</button>
    </form>
  );
}
