// Kept apart from the app, so that a failure to load it can still be put into words.
import("./app.tsx").catch((error: unknown) => {
  const splash = document.getElementById("splash");
  const cause = error instanceof Error ? error.message : String(error);
  if (splash)
    splash.textContent = `Quarterturn could not start. Check the connection and reload. (${cause})`;
});
