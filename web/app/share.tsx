import { useLayoutEffect } from "preact/hooks";
import { escaped } from "../picture/drawing.ts";
import { fieldsOf } from "./state/links.ts";
import { notify } from "./state/notices.ts";
import { reading, session } from "./state/session.ts";
import { settings } from "./state/settings.ts";
import { Button, CopyButton } from "./ui/controls.tsx";
import { CubeView, useCubeRef } from "./ui/cube-view.tsx";
import { download } from "./ui/files.tsx";
import { DialogButton } from "./ui/layout.tsx";
import { messageOf } from "./ui/words.ts";

function Snippet({ title, what, text }: { title: string; what: string; text: string }) {
  return (
    <div class="snippet">
      <h3>{title}</h3>
      <CopyButton what={what} text={() => text} />
      <textarea
        readOnly
        rows={2}
        aria-label={title}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </div>
  );
}

function Sharing() {
  const element = useCubeRef();
  const fields = fieldsOf(session.value);
  const { view } = settings.value;
  const embedded = [...fields, ...(view === "3d" ? [] : [["view", view] as const])];
  const address = (page: string, parameters: (readonly [string, string])[]) =>
    new URL(
      `${page}#${new URLSearchParams(parameters.map((pair) => [...pair])).toString()}`,
      location.href,
    ).href;
  // In double quotes an apostrophe needs no escape, and sequences stay readable.
  const attributes = embedded.map(
    ([name, value]) =>
      ` ${name}="${value.split("\n").map(escaped).join("&#10;").replaceAll("&#39;", "'")}"`,
  );

  useLayoutEffect(() => element.current?.seek(session.peek().anchor === "end" ? 0 : Infinity), []);
  const save = async (type: "svg" | "png") => {
    try {
      const picture = await (type === "svg" ? element.current?.toSvg() : element.current?.toPng());
      download(
        `cube.${type}`,
        new Blob([picture ?? ""], { type: type === "svg" ? "image/svg+xml" : "image/png" }),
      );
    } catch (error) {
      notify({ text: messageOf(error) });
    }
  };

  return (
    <>
      <Snippet
        title="Link"
        what="the link"
        text={address("./", fields.length > 0 ? fields : [["size", "3"]])}
      />
      <Snippet
        title="Embed code"
        what="the code"
        text={`<script type="module" src="${new URL("widget/quarterturn.js", location.href).href}"></script>\n<quarter-turn${attributes.join("")} controls></quarter-turn>`}
      />
      <Snippet
        title="Frame, for blogs"
        what="the frame"
        text={`<iframe src="${escaped(address("embed.html", [...embedded, ["controls", ""]]))}" width="360" height="400" title="Cube" frameborder="0"></iframe>`}
      />
      <div class="row">
        <CubeView element={element} look="thumbnail" script={reading.value.playable} view={view} />
        <Button kind="small" onClick={() => save("png")}>
          Save as PNG
        </Button>
        <Button kind="small" onClick={() => save("svg")}>
          Save as SVG
        </Button>
      </div>
      <p class="hint">
        See <a href="docs/examples.html">what else an embedded cube can do</a>.
      </p>
    </>
  );
}

export function ShareButton() {
  return (
    <DialogButton title="Share" icon="share">
      <Sharing />
    </DialogButton>
  );
}
