// Puts the opening board and the load failures into the visitor's language, before the app arrives.
// Its syntax is old enough for a browser that must be told that it is too old.

const CATALOGUE_PATIENCE_MS = 5000;

/** @param {string} name */
function built(name) {
  const meta = document.querySelector(`meta[name=${name}]`);
  return (meta && meta.getAttribute("content")) || "";
}

/**
 * The first of the wanted languages that there is a catalogue for, whatever its region or script.
 * @param {readonly string[]} wanted
 * @param {string[]} tags
 */
function firstOffered(wanted, tags) {
  const primary = (/** @type {string} */ tag) => tag.replace(/-.*/, "").toLowerCase();
  const offered = wanted.map((want) => tags.find((tag) => primary(tag) === primary(want)));
  return offered.find(Boolean) || "en";
}

function chosenLanguage() {
  try {
    return localStorage.getItem("tic-tac-toe:language");
  } catch {
    return null;
  }
}

/**
 * An element names its message, and its other data attributes fill the slots.
 * @param {Record<string, Record<string, string>>} catalogue
 */
function translatePage(catalogue) {
  /** @type {(key: string, slots: DOMStringMap) => string} */
  const message = (key, slots) => {
    const [group = "", name = ""] = key.split(".");
    const template = (catalogue[group] || {})[name];
    if (typeof template !== "string") throw new Error(`The catalogue has no ${key}`);
    return template.replace(/{(\w+)}/g, (_, slot) => {
      const value = slots[slot] || "";
      return slot === "name" ? message(value, {}) : value;
    });
  };
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { dataset } = /** @type {HTMLElement} */ (element);
    if (dataset.text) element.textContent = message(dataset.text, dataset);
    if (dataset.label) element.setAttribute("aria-label", message(dataset.label, dataset));
  }
}

async function loadLanguage() {
  const root = document.documentElement;
  const directions = new URLSearchParams(built("languages"));
  const preferred = firstOffered(navigator.languages, [...directions.keys()]);
  root.dataset.preferredLanguage = preferred;
  const chosen = chosenLanguage();
  const tag = chosen && directions.has(chosen) ? chosen : preferred;
  if (tag === "en") return;

  const title = document.title;
  const isParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const patience = new AbortController();
  setTimeout(() => patience.abort(), CATALOGUE_PATIENCE_MS);
  Object.assign(root, { lang: tag, dir: directions.get(tag) });
  // English stays out of sight unless it turns out to be all there is.
  root.dataset.translating = document.title = "";
  try {
    const url = `${built("data") || "data"}/locales/${tag}.json`;
    const json = await (await fetch(url, { signal: patience.signal })).text();
    await isParsed;
    translatePage(JSON.parse(json));
    Object.assign(document.getElementById("catalogue") || {}, { lang: tag, textContent: json });
  } catch {
    Object.assign(root, { lang: "en", dir: "ltr" });
    document.title = title;
  }
  delete root.dataset.translating;
}

window.languageLoading = loadLanguage();
