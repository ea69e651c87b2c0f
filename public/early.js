// Inlined in the page, for what cannot wait for a download.

// Some hosts serve a folder without adding its slash, and every relative address would then miss.
if (!/(\/|\.html?)$/.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}

// The opening board is a new game, so it is hidden from whoever comes for another.
if (/^#(review|join|puzzle)/i.test(location.hash)) document.documentElement.dataset.resuming = "";
try {
  const save = localStorage.getItem("tic-tac-toe:save");
  if (save ?? localStorage.getItem("tic-tac-toe:room")) document.documentElement.dataset.resuming = "";
  document.documentElement.dataset.theme = JSON.parse(save ?? "").settings.theme;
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
