import { colors } from "../engine/arguments.ts";
import { useSwatches } from "./ui/chip.tsx";
import { Select } from "./ui/controls.tsx";
import { DialogButton } from "./ui/layout.tsx";
import { useSite } from "./ui/use-site.ts";
import { capitalized } from "./ui/words.ts";

const keyHelp = {
  letters:
    "U R F D L B, M E S and X Y Z turn the cube; hold Shift for the inverse. A digit first picks an inner layer.",
  cstimer:
    "I and K turn R, J and F turn U, H and G turn F, D and E turn L, S and L turn D, W and O turn B.",
  off: "Letter keys turn the cube only while it has the focus.",
};

export function SettingsButton() {
  const { appearance } = useSite();
  const { keys, marks, colors: palette } = appearance.current.value;
  const { set: setSettings, ownColors } = appearance;
  const swatchOf = useSwatches();
  const current = colors.map((color) => swatchOf(color).background);
  const isOwn = palette === ownColors.value;
  // A change would make these the user's own colors, in place of the ones they have.
  const isLocked = !isOwn && ownColors.value !== undefined;
  return (
    <DialogButton title="Settings" icon="settings">
      <Select
        label="Colors"
        value={isOwn ? "custom" : palette}
        options={[
          ["standard", "Standard"],
          ["colorblind", "For color blindness"],
          ["custom", "My own"],
          ...(palette.startsWith("#") && !isOwn ? [[palette, "The link's"] as const] : []),
        ]}
        onChange={(value) => {
          setSettings({
            colors: value === "custom" ? (ownColors.value ?? current.join(" ")) : value,
          });
        }}
      />
      <div class="color-inputs">
        {colors.map((color, i) => (
          <label>
            <input
              type="color"
              value={current[i]}
              disabled={isLocked}
              onInput={({ currentTarget }) => {
                setSettings({ colors: current.with(i, currentTarget.value).join(" ") });
              }}
            />
            {capitalized(color)}
          </label>
        ))}
      </div>
      {isLocked && <p class="hint">Choose “My own” to change them.</p>}
      <Select
        label="Marks on the stickers"
        value={marks}
        options={[
          ["none", "None"],
          ["letters", "Letters"],
          ["shapes", "Shapes"],
        ]}
        onChange={(value) => {
          setSettings({ marks: value });
        }}
      />
      <Select
        label="Keyboard"
        value={keys}
        options={[
          ["letters", "Letters"],
          ["cstimer", "csTimer's layout"],
          ["off", "Letters, on the cube only"],
        ]}
        onChange={(value) => {
          setSettings({ keys: value });
        }}
      />
      <p class="hint">
        {keyHelp[keys]} On the cube, the arrow keys step through the moves, and orbit with Shift.
      </p>
    </DialogButton>
  );
}
