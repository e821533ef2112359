import { keyOf, type Notice } from "../state/notices.ts";
import { Button, IconButton } from "./controls.tsx";
import { useSite, useText } from "./use-site.ts";

function NoticeRow({ notice }: { notice: Notice }) {
  const t = useText();
  const { dismiss } = useSite().notices;
  return (
    <div class="notice">
      <p>{t(notice.text)}</p>
      {notice.action && (
        <Button
          kind="small"
          onClick={() => {
            dismiss(notice);
            notice.action?.run();
          }}
        >
          {t(notice.action.label)}
        </Button>
      )}
      <IconButton
        icon="close"
        label={t("shell.dismiss")}
        onClick={() => {
          dismiss(notice);
        }}
      />
    </div>
  );
}

export function Notices() {
  const t = useText();
  const shown = useSite().notices.shown.value;
  const rowOf = (notice: Notice) => <NoticeRow key={keyOf(notice)} notice={notice} />;
  return (
    <aside class="notices" aria-label={t("shell.notices")} aria-live="polite">
      {shown.filter(({ isLasting }) => isLasting).map(rowOf)}
      <div class="passing">{shown.filter(({ isLasting }) => !isLasting).map(rowOf)}</div>
    </aside>
  );
}
