import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A page's main words. The button that led here is gone, so they take its focus and are read out. */
export function Announcement({ children }: { children: ComponentChildren }) {
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    words.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={words} class="announcement" role="status" tabIndex={-1}>
      {children}
    </div>
  );
}
