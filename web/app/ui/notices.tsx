import { Button, IconButton } from "./controls.tsx";
import { useSite } from "./use-site.ts";

export function Notices() {
  const { shown, dismiss } = useSite().notices;
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {shown.value.map((notice) => (
        <div key={notice.text} class="notice">
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              kind="small"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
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
