import { Button, Select } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { download, FileButton, readText } from "../ui/files.tsx";
import { SharedHoldPicker } from "../ui/hold-picker.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { counted, dialects, messageOf } from "../ui/words.ts";
import { useHeldCube } from "./held-cube.ts";
import { type Macro, readMacroFile, writeMacroFile } from "./macro-file.ts";
import { builtInMacros } from "./macro-library.ts";
import { MacroRow, readMoves } from "./macro-row.tsx";
import { type Added, createMacros } from "./macro-store.ts";
import { SaveMacro, untilReload } from "./save-macro.tsx";
import { countIn, type ToolProps, tried, useInputs } from "./tool.ts";
import { usePlay } from "./use-play.ts";

function importReport(given: readonly Macro[], added: Added): string {
  const { results } = added;
  if (results.length === 0) return "The file has no macros, so none was imported.";
  const fresh = results.filter(({ isNew }) => isNew).length;
  if (fresh === 0) return "Nothing was imported: you have all of the file's macros already.";
  const renamed = results.filter(({ macro, isNew }, i) => isNew && macro.name !== given[i]?.name);
  const known = results.length - fresh;
  return [
    `Imported ${counted(fresh, "macro")}.`,
    known > 0 ? ` You had ${known} of the file's already.` : "",
    renamed.length > 0 ? ` ${counted(renamed.length, "name")} in use got a number.` : "",
    untilReload(added),
  ].join("");
}

function FileButtons() {
  const { qt, notices } = useSite();
  const macros = useStore(createMacros);
  const exportAll = () =>
    download(
      "macros.json",
      new Blob([writeMacroFile(macros.all.peek())], { type: "application/json" }),
    );
  const importText = (text: string) => {
    try {
      const given = readMacroFile(qt, text);
      notices.notify({ text: importReport(given, macros.add(given)) });
    } catch (error) {
      notices.notify({ text: `Nothing was imported. ${messageOf(error)}`, isLasting: true });
    }
  };
  return (
    <div class="row">
      <Button kind="small" onClick={exportAll}>
        Export
      </Button>
      <FileButton accept=".json" onFiles={([file]) => readText(notices, file, importText)}>
        Import
      </FileButton>
    </div>
  );
}

export function Macros({ tabs }: ToolProps) {
  const { qt } = useSite();
  const own = useStore(createMacros).all.value;
  const builtIn = useStore(builtInMacros);
  const element = useCubeRef();
  const playSoon = usePlay(element);
  const [inputs, setInputs] = useInputs("macros");
  const { hold, script } = useHeldCube(3);
  const dialect = dialects.find(([name]) => name === inputs.notation)?.[0] ?? "standard";
  const [moves, error] = tried(() => readMoves(qt, inputs.moves, dialect, hold));
  const play = (macro: Macro) => {
    setInputs({ playing: macro.byColor ?? macro.alg, index: "0" });
    scrollTo(0, 0);
    playSoon();
  };
  // A macro by color is shown by color, so that it turns the same colors when the hold changes.
  const [isByColor] = tried(() => qt.convert(inputs.playing, { dialect: "colors" }) !== "");
  const list = (macros: readonly Macro[], isOwn: boolean) => (
    <ul class="macros">
      {macros.map((macro) => (
        <MacroRow key={macro.name} macro={macro} isOwn={isOwn} onPlay={() => play(macro)} />
      ))}
    </ul>
  );

  const stage = (
    <CubeView
      element={element}
      controls
      script={{ ...script, alg: inputs.playing, dialect: isByColor ? "colors" : "standard" }}
      position={countIn(inputs.index)}
      onPosition={(position) => setInputs({ index: String(position) })}
    />
  );
  return (
    <Workspace height="medium" stage={stage}>
      {tabs}
      <Card title="My macros">
        <SharedHoldPicker />
        <TextBox
          label="New macro's moves"
          value={inputs.moves}
          error={error}
          onInput={(text) => setInputs({ moves: text })}
        />
        <Select
          label="Dialect"
          value={dialect}
          options={dialects}
          onChange={(notation) => setInputs({ notation })}
        />
        <SaveMacro moves={moves} />
        {/* Below the form, so that a new row does not push its button from under the pointer. */}
        {own.length > 0 && list(own, true)}
        <FileButtons />
      </Card>
      <Card title="Library">{list(builtIn, false)}</Card>
    </Workspace>
  );
}
