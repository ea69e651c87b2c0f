// Inlined in the page, for the two things that cannot wait for a download.

// The remembered theme, before the first paint.
try {
  const save = localStorage.getItem("tic-tac-toe:save") ?? "";
  document.documentElement.dataset.theme = JSON.parse(save).settings.theme;
} catch {
  // With no readable save, the system's theme applies.
}

// A script that fails to arrive cannot report its own absence.
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof Element && target.matches("script[data-app]")) {
      document.getElementById("not-loaded")?.removeAttribute("hidden");
    }
  },
  true,
);
