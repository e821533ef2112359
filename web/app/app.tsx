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
import { SiteContext, useStore, useText } from "./ui/use-site.ts";
import { messageOf } from "./ui/words.ts";

const workspaces = { play: Play, solve: Solve, learn: Learn, lab: Lab } satisfies Record<
  WorkspaceName,
  unknown
>;

function App() {
  const t = useText();
  const { workspace, tool } = useStore(createRoute).place.value;
  const Workspace = workspaces[workspace];
  const [failure, retry] = useErrorBoundary((error) => reportError(error)) as [unknown, () => void];
  useEffect(() => {
    document.title = t("shell.title", { workspace: t(`workspace.${workspace}`) });
    retry();
  }, [workspace, tool]);
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          {t("shell.name")}
        </h1>
        <nav aria-label={t("shell.workspaces")}>
          {workspaceNames.map((name) => (
            <a
              href={fragmentOf({ workspace: name })}
              aria-current={name === workspace ? "page" : undefined}
            >
              {t(`workspace.${name}`)}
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
            {t("shell.failed", { cause: messageOf(failure) })}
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
  keepOffline(site).catch(() => undefined);
}
