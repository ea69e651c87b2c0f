// Inlined in the page, for what cannot wait for a download.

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

// A plain link to this page would drop the fragment, and with it an invite.
addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || !event.target.matches(".failure a")) return;
  event.preventDefault();
  location.reload();
});
