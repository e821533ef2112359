import { render } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import "../element/index.ts";
import { warmUpWhenIdle } from "./warm-up.ts";
import { keepOffline } from "./offline.ts";
import { SettingsButton } from "./settings.tsx";
import { ShareButton } from "./share.tsx";
import { openSite } from "./site.ts";
import { createRoute, fragmentOf, placeInAddress, workspaceNames } from "./state/route.ts";
import { Notices } from "./ui/notices.tsx";
import { SiteContext, useStore, useText } from "./ui/use-site.ts";
import { messageOf } from "./ui/words.ts";
import { createWorkspaces, fetchWorkspace, LoadedWorkspace } from "./workspaces.tsx";

function App() {
  const t = useText();
  const { workspace, tool } = useStore(createRoute).place.value;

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
          <LoadedWorkspace key={workspace} name={workspace} />
        )}
      </main>
      <Notices />
    </>
  );
}

export async function start(root: Element): Promise<void> {
  // The first workspace is fetched beside the engine, not after it.
  const first = placeInAddress().workspace;
  fetchWorkspace(first).catch(() => undefined);
  const site = await openSite();
  site.store(createRoute).follow();
  await site.store(createWorkspaces).load(first);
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
