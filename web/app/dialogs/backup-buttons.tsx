import { useState } from "preact/hooks";
import { type Backup, contentsOf, largestMegabytes, readBackup } from "../backup/file.ts";
import { restore } from "../backup/restore.ts";
import { writeBackup } from "../backup/write.ts";
import { Button } from "../ui/controls.tsx";
import { download, FileButton, textOfFile } from "../ui/files.tsx";
import { Problem } from "../ui/layout.tsx";
import { useSite } from "../ui/use-site.ts";
import { messageOf } from "../ui/words.ts";

export function BackupButtons() {
  const site = useSite();
  const { t } = site;
  const [opened, setOpened] = useState<Backup>();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  // A notice would lie behind the dialog.
  async function report(work: () => Promise<void>): Promise<void> {
    setProblem(undefined);
    setBusy(true);
    await work().catch((error: unknown) => setProblem(messageOf(error)));
    setBusy(false);
  }

  async function save(): Promise<void> {
    const day = new Date().toLocaleDateString("sv"); // Sweden writes dates as ISO 8601 does
    const file = new Blob([await writeBackup(site)], { type: "application/json" });
    download(`quarterturn-backup-${day}.json`, file);
  }

  async function open(file: File | undefined): Promise<void> {
    setOpened(undefined);
    if (file) setOpened(readBackup(t, file.name, await textOfFile(t, file, largestMegabytes)));
  }

  return (
    <section class="stack backup">
      <h3>{t("backup.title")}</h3>
      <p class="hint">{t("backup.why")}</p>
      <div class="row">
        <Button kind="small" disabled={isBusy} onClick={() => report(save)}>
          {t("backup.save")}
        </Button>
        <FileButton onFiles={([file]) => report(() => open(file))}>{t("backup.open")}</FileButton>
      </div>
      <p class="report" role="status">
        {opened && `${t("backup.contents", contentsOf(opened))} ${t("backup.effect")}`}
      </p>
      {opened && (
        <div class="actions">
          <Button onClick={() => setOpened(undefined)}>{t("common.cancel")}</Button>
          <Button
            kind="primary"
            disabled={isBusy}
            onClick={() => report(() => restore(site, opened).then(() => location.reload()))}
          >
            {t("backup.restore")}
          </Button>
        </div>
      )}
      <Problem text={problem} />
    </section>
  );
}
