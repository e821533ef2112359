import { render } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import "../element/index.ts";
import { warmUpWhenIdle } from "./engine.ts";
import { Lab } from "./lab/lab.tsx";
import { Learn } from "./learn/learn.tsx";
import { keepOffline } from "./offline.ts";
import { Play } from "./play/play.tsx";
import { SettingsButton } from "./settings.tsx";
import { ShareButton } from "./share.tsx";
import { openSite } from "./site.ts";
import { Solve } from "./solve/solve.tsx";
import { createRoute, fragmentOf, type WorkspaceName, workspaceNames } from "./state/route.ts";
import { Notices } from "./ui/notices.tsx";
import { SiteContext, useStore } from "./ui/use-site.ts";
import { capitalized, messageOf } from "./ui/words.ts";

const workspaces = { play: Play, solve: Solve, learn: Learn, lab: Lab } satisfies Record<
  WorkspaceName,
  unknown
>;

function App() {
  const { workspace, tool } = useStore(createRoute).place.value;
  const Workspace = workspaces[workspace];
  const [failure, retry] = useErrorBoundary((error) => reportError(error)) as [unknown, () => void];
  useEffect(() => {
    document.title = `${capitalized(workspace)} · Quarterturn`;
    retry();
  }, [workspace, tool]);
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          Quarterturn
        </h1>
        <nav aria-label="Workspaces">
          {workspaceNames.map((name) => (
            <a
              href={fragmentOf({ workspace: name })}
              aria-current={name === workspace ? "page" : undefined}
            >
              {capitalized(name)}
            </a>
          ))}
        </nav>
        <div class="row">
          <ShareButton />
          <SettingsButton />
        </div>
      </header>
      <main>
        {failure ? (
          <p class="splash" role="alert">
            This workspace failed: {messageOf(failure)} Your cube is saved; try another workspace,
            or reload.
          </p>
        ) : (
          <Workspace />
        )}
      </main>
      <Notices />
    </>
  );
}

export async function start(root: Element): Promise<void> {
  const site = await openSite();
  site.store(createRoute).follow();
  root.replaceChildren();
  render(
    <SiteContext.Provider value={site}>
      <App />
    </SiteContext.Provider>,
    root,
  );
  warmUpWhenIdle(site);
  keepOffline(site.notices).catch(() => undefined);
}
