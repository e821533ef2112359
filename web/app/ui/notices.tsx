import { dismiss, notices } from "../state/notices.ts";
import { Button, IconButton } from "./controls.tsx";

export function Notices() {
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class="notice">
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              kind="small"
              onClick={() => {
                notice.action?.run();
                dismiss(notice);
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <IconButton
            icon="close"
            label="Dismiss"
            onClick={() => {
              dismiss(notice);
            }}
          />
        </div>
      ))}
    </aside>
  );
}
