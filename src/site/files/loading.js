// Shows the loading screen in the user's language, or why the site cannot start.
// It is no module and has only old syntax, so that it runs in any browser and from a file.

(function () {
  var screen = /** @type {HTMLElement} */ (document.getElementById("loading"));

  /** @returns {{language?: unknown, is_dark?: unknown}} As preferences.js keeps them. */
  function preferences() {
    try {
      return JSON.parse(localStorage.getItem("playgraph-preferences") || "{}") || {};
      // eslint-disable-next-line no-unused-vars -- Old browsers need a name here.
    } catch (error) {
      return {};
    }
  }

  /** @returns {boolean} */
  function hasModuleWorkers() {
    var hasAsked = false;
    try {
      // The browser reads the options before it refuses the address.
      new Worker("//[", Object.defineProperty({}, "type", { get: function () { hasAsked = true; return "module"; } }));
      // eslint-disable-next-line no-unused-vars -- Old browsers need a name here.
    } catch (error) {
      return hasAsked;
    }
    return hasAsked;
  }

  /** @returns {boolean} */
  function isNewEnough() {
    var needed = ["WebAssembly", "BroadcastChannel", "HTMLDialogElement", "structuredClone"];
    return needed.every(function (name) { return name in window; }) && hasModuleWorkers();
  }

  var chosen = preferences();
  var code = String(chosen.language || navigator.language).slice(0, 2);
  var languages = Array.prototype.slice.call(screen.querySelectorAll("[lang]"));
  var words = languages.filter(function (words) { return words.lang === code; })[0] || languages[0];
  words.hidden = false;
  document.documentElement.lang = words.lang;
  var isDark = typeof chosen.is_dark === "boolean" ? chosen.is_dark : matchMedia("(prefers-color-scheme: dark)").matches;
  if (isDark) document.documentElement.classList.add("dark");

  if (location.protocol === "file:") screen.setAttribute("data-state", "file");
  else if (!isNewEnough()) screen.setAttribute("data-state", "too-old");
  screen.hidden = false;

  // A script that does not arrive, or cannot run.
  addEventListener("error", function (event) {
    var isOfScript = event.target === window || event.target instanceof HTMLScriptElement;
    if (isOfScript && screen.getAttribute("data-state") === "loading") screen.setAttribute("data-state", "failed");
  }, true);
})();
