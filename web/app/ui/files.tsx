import type { ComponentChildren } from "preact";
import { FileDecoder } from "../../engine/toolkit.ts";
import type { Site } from "../site.ts";

/** Hands on a file's text, however it was saved, or says why not. */
export async function readText(
  { t, notices: { notify } }: Site,
  file: File | undefined,
  onText: (text: string) => void,
  megabytes = 1,
): Promise<void> {
  if (!file) return;
  // Saved as UTF-16, a text takes twice the room.
  if (file.size > 2 * megabytes * 2 ** 20 + 2) {
    notify({ text: t("file.tooLarge", { name: file.name, megabytes }) });
    return;
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes) onText(new FileDecoder().decode(new Uint8Array(bytes), true).replace(/\r\n?/g, "\n"));
  else notify({ text: t("file.unreadable", { name: file.name }) });
}

interface Props {
  onFiles: (files: File[]) => unknown;
  children: ComponentChildren;
}

export function FileButton({
  onFiles,
  children,
  accept,
  multiple,
  kind = "small",
}: Props & { accept?: string; multiple?: boolean; kind?: string }) {
  return (
    <label class={`button ${kind}`}>
      {children}
      <input
        type="file"
        class="unseen"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

export function DropZone({ onFiles, children }: Props) {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  return (
    <div
      class="drop"
      onDragOver={(event) => {
        if (hasFiles(event)) event.preventDefault();
      }}
      onDrop={(event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        event.stopPropagation();
        onFiles([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      {children}
    </div>
  );
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(content),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
