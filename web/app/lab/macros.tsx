import { useState } from "preact/hooks";
import type { Dialect } from "../../engine/index.ts";
import { qt } from "../engine.ts";
import { notify } from "../state/notices.ts";
import { Button, IconButton, Select } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { download, FileButton, readText } from "../ui/files.tsx";
import { HoldPicker } from "../ui/hold-picker.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { counted, dialects, messageOf } from "../ui/words.ts";
import {
  addMacros,
  builtIn,
  exported,
  importMacros,
  type Macro,
  own,
  removeMacro,
} from "./macro-store.ts";
import { SaveMacro } from "./save-macro.tsx";
import { effectDecoration, type ToolProps, tried } from "./tool.ts";

function importFile([file]: File[]): Promise<void> {
  return readText(file, (text) => {
    try {
      notify({ text: `Imported ${counted(importMacros(text), "macro")}.` });
    } catch (error) {
      notify({ text: messageOf(error), isLasting: true });
    }
  });
}

function remove(macro: Macro): void {
  removeMacro(macro);
  notify({
    text: `Deleted ${macro.name}.`,
    action: { label: "Undo", run: () => addMacros([macro]) },
  });
}

export function Macros({ tabs }: ToolProps) {
  const element = useCubeRef();
  const { scheme } = qt.cube(3);
  const [hold, setHold] = useState(scheme);
  const [alg, setAlg] = useState("");
  const [draft, setDraft] = useState<{ text: string; dialect: Dialect }>({
    text: "",
    dialect: "standard",
  });
  const [written, error] = tried(() => qt.convert(draft.text, draft));
  const play = (macro: Macro) => {
    setAlg(macro.alg);
    scrollTo(0, 0);
    setTimeout(() => element.current?.play());
  };

  const row = (macro: Macro, isOwn: boolean) => {
    const [effect] = tried(() => qt.analyze(macro.alg));
    return (
      <li key={macro.name}>
        <CubeView
          look="thumbnail"
          script={{ setup: macro.alg }}
          decoration={effect && effectDecoration(effect)}
        />
        <div>
          <h3>{macro.name}</h3>
          <code>{macro.alg}</code>
          <p class="hint">{effect && `${effect.cycles || "No effect"}, order ${effect.order}`}</p>
          <div class="row">
            <Button kind="small" label={`Play ${macro.name}`} onClick={() => play(macro)}>
              Play
            </Button>
            {isOwn && (
              <IconButton
                icon="close"
                label={`Delete ${macro.name}`}
                onClick={() => remove(macro)}
              />
            )}
          </div>
        </div>
      </li>
    );
  };

  return (
    <Workspace
      height="medium"
      stage={
        <CubeView element={element} controls script={{ alg, top: hold.top, right: hold.right }} />
      }
    >
      {tabs}
      <Card title="My macros">
        <HoldPicker scheme={scheme} top={hold.top} right={hold.right} onChange={setHold} />
        {own.value.length > 0 && (
          <ul class="macros">{own.value.map((macro) => row(macro, true))}</ul>
        )}
        <TextBox
          label="New macro's moves"
          value={draft.text}
          error={error}
          onInput={(text) => setDraft({ ...draft, text })}
        />
        <Select
          label="Dialect"
          value={draft.dialect}
          options={dialects}
          onChange={(dialect) => setDraft({ ...draft, dialect })}
        />
        <SaveMacro alg={written} />
        <div class="row">
          <Button
            kind="small"
            onClick={() =>
              download("macros.json", new Blob([exported()], { type: "application/json" }))
            }
          >
            Export
          </Button>
          <FileButton accept=".json" onFiles={importFile}>
            Import
          </FileButton>
        </div>
      </Card>
      <Card title="Library">
        <ul class="macros">{builtIn.map((macro) => row(macro, false))}</ul>
      </Card>
    </Workspace>
  );
}
