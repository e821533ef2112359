import { useState } from "preact/hooks";
import type { Dialect, FullHold, Quarterturn } from "../../engine/index.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { CubeView } from "../ui/cube-view.tsx";
import { Problem } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { effectDecoration, useHeldCube } from "./held-cube.ts";
import type { Macro, MacroMoves } from "./macro-file.ts";
import { createMacros } from "./macro-store.ts";
import { NameBox } from "./save-macro.tsx";
import { tried } from "./tool.ts";

/** What a text is saved as; undefined if it has no moves. */
export function readMoves(
  qt: Quarterturn,
  text: string,
  dialect: Dialect,
  hold: FullHold,
): MacroMoves | undefined {
  const alg = qt.convert(text, { dialect, scheme: hold });
  if (alg === "") return undefined;
  if (dialect !== "colors") return { alg };
  return { alg, byColor: qt.convert(text, { dialect, scheme: hold, to: "colors" }) };
}

/** A macro's moves for a cube in this hold. */
function lettersOf(qt: Quarterturn, { alg, byColor }: Macro, hold: FullHold): string {
  if (byColor === undefined) return alg;
  return tried(() => qt.convert(byColor, { dialect: "colors", scheme: hold }))[0] ?? alg;
}

function Editor({ macro, hold, onClose }: { macro: Macro; hold: FullHold; onClose: () => void }) {
  const { qt, notices } = useSite();
  const { replace } = useStore(createMacros);
  const [name, setName] = useState(macro.name);
  const [text, setText] = useState(macro.byColor ?? macro.alg);
  const [problem, setProblem] = useState<string>();
  const dialect = macro.byColor === undefined ? "standard" : "colors";
  const [moves, error] = tried(() => readMoves(qt, text, dialect, hold));

  const save = (event: Event) => {
    event.preventDefault();
    const edited = moves && { name: name.trim(), ...moves };
    if (!edited) setProblem(error ? undefined : "A macro needs moves.");
    else if (edited.name === "") setProblem("A macro needs a name.");
    else if (!replace(macro, edited)) setProblem(`Another macro is called ${edited.name}.`);
    else {
      notices.offerUndo(`Changed ${macro.name}.`, () => replace(edited, macro));
      onClose();
    }
  };
  return (
    <form class="stack" onSubmit={save}>
      <NameBox label={`Name of ${macro.name}`} value={name} onInput={setName} />
      <TextBox
        label={`Moves of ${macro.name}`}
        hidesLabel
        value={text}
        error={error}
        onInput={setText}
      />
      <Problem text={problem} />
      <div class="row">
        <button class="small primary">Save changes</button>
        <Button kind="small" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

interface Props {
  macro: Macro;
  isOwn: boolean;
  onPlay: () => void;
}

export function MacroRow({ macro, isOwn, onPlay }: Props) {
  const { qt, notices } = useSite();
  const { remove } = useStore(createMacros);
  const { solved, hold, script, rotation } = useHeldCube(3);
  const [isEditing, setEditing] = useState(false);
  const alg = lettersOf(qt, macro, hold);
  const [effect] = tried(() => qt.analyze(alg));
  return (
    <li>
      <CubeView
        look="thumbnail"
        script={{ state: script.state, setup: `${rotation} ${alg}` }}
        decoration={effect && effectDecoration(effect, solved)}
      />
      {isEditing ? (
        <Editor macro={macro} hold={hold} onClose={() => setEditing(false)} />
      ) : (
        <div>
          <h3>{macro.name}</h3>
          {macro.byColor && <p>{macro.byColor}</p>}
          <code>{alg}</code>
          <p class="hint">{effect && `${effect.cycles || "No effect"}, order ${effect.order}`}</p>
          <div class="row">
            <Button kind="small" label={`Play ${macro.name}`} onClick={onPlay}>
              Play
            </Button>
            {isOwn && (
              <>
                <Button
                  kind="small"
                  label={`Edit or rename ${macro.name}`}
                  onClick={() => setEditing(true)}
                >
                  Edit
                </Button>
                <IconButton
                  icon="close"
                  label={`Delete ${macro.name}`}
                  onClick={() => notices.offerUndo(`Deleted ${macro.name}.`, remove(macro))}
                />
              </>
            )}
          </div>
        </div>
      )}
    </li>
  );
}
