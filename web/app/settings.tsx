import { colors } from "../engine/arguments.ts";
import { setSettings, settings } from "./state/settings.ts";
import { swatchOf } from "./ui/chip.tsx";
import { Select } from "./ui/controls.tsx";
import { DialogButton } from "./ui/layout.tsx";
import { capitalized } from "./ui/words.ts";

const keyHelp = {
  letters:
    "U R F D L B, M E S and X Y Z turn the cube; hold Shift for the inverse. A digit first picks an inner layer.",
  cstimer:
    "I and K turn R, J and F turn U, H and G turn F, D and E turn L, S and L turn D, W and O turn B.",
  off: "Letter keys turn the cube only while it has the focus.",
};

export function SettingsButton() {
  const { keys, marks, colors: palette } = settings.value;
  const current = colors.map((color) => swatchOf(color).background);
  return (
    <DialogButton title="Settings" icon="settings">
      <Select
        label="Colors"
        value={palette.startsWith("#") ? "custom" : palette}
        options={[
          ["standard", "Standard"],
          ["colorblind", "For color blindness"],
          ["custom", "My own"],
        ]}
        onChange={(value) => {
          setSettings({ colors: value === "custom" ? current.join(" ") : value });
        }}
      />
      <div class="color-inputs">
        {colors.map((color, i) => (
          <label>
            <input
              type="color"
              value={current[i]}
              onInput={({ currentTarget }) => {
                setSettings({ colors: current.with(i, currentTarget.value).join(" ") });
              }}
            />
            {capitalized(color)}
          </label>
        ))}
      </div>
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
