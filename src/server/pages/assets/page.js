// Signs in, fills the page's parts with what the server sends, and passes clicks on.
/* global part, Line, Game, Replay */

const role = document.body.className;
/** The refusal of a hand-in that goes in if the team insists. */
const QUESTION = "would-replace-working-entry";
const link = new URLSearchParams(location.hash.slice(1));
/** Why this page signed out, just before it reloaded. @type {Word | null} */
const farewell = history.state;
// The address bar may be on a projector.
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());

/** A team stays signed in. A leader's key lasts only as long as its tab. @param {string | null} [token] @returns {string | null} */
function kept(token) {
  try {
    const storage = role === "team" ? localStorage : sessionStorage;
    if (token) storage.setItem(role, token);
    if (token === null) storage.removeItem(role);
    return storage.getItem(role);
  } catch {
    return token ?? null;
  }
}

/** @type {Line | null} */
let line = null;
let toastTimer = 0;
/** The hand-in that the server has asked about. @type {File | undefined} */
let heldBack;
/** @type {(action: object) => void} */
const send = (action) => void line?.send(action);
const game = role === "team" ? new Game(send) : null;
const replay = new Replay(send, role === "projector");

/** @param {string} id @param {Word | null} word @returns {void} */
function tell(id, word) {
  /** @type {(tag: string, textContent: string) => HTMLElement} */
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const mood = word?.refused === QUESTION ? "" : word?.refused ? "bad" : "good";
  part(id).className = word ? `notice ${mood}` : "";
  part(id).replaceChildren(...(word ? [element("b", word.message), ...word.problems.map((one) => element("p", one))] : []));
}

/** @param {Word} word @returns {void} */
function toast(word) {
  tell("toast", word);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => tell("toast", null), 8000);
}

/** @param {string} route @param {BodyInit} body @returns {Promise<Word>} */
async function post(route, body) {
  try {
    return await (await fetch(`/api/${route}`, { method: "POST", body, headers: authorization() })).json();
  } catch {
    return notSent();
  }
}

/** @returns {Word} */
function notSent() {
  return { refused: "offline", message: part("offline").dataset.failed ?? "", problems: [] };
}

/** For what is not sent again by itself. @param {object} action @returns {void} */
function order(action) {
  if (!line?.send(action)) toast(notSent());
}

/** @returns {HeadersInit} */
function authorization() {
  return { authorization: `Bearer ${line?.token}` };
}

/** @param {string} id @param {string} html @returns {void} */
function fill(id, html) {
  const target = part(id);
  const chosen = target instanceof HTMLSelectElement && id === "opponents" ? target.value : "";
  const scrolled = target.querySelector(".lines")?.scrollTop ?? 0;
  target.innerHTML = html;
  target.querySelector(".lines")?.scrollTo(0, scrolled);
  target.querySelector(".bracket")?.scrollTo(9999, 0);
  if (target instanceof HTMLSelectElement && [...target.options].some(({ value }) => value === chosen)) target.value = chosen;
  for (const time of target.querySelectorAll("time")) {
    const at = new Date(1000 * Number(time.dataset.at));
    time.textContent = at.toLocaleString(document.documentElement.lang, { weekday: "short", hour: "2-digit", minute: "2-digit" });
  }
}

/** @param {Record<string, string>} parts @returns {void} */
function update(parts) {
  [part("gate").hidden, part("inside").hidden] = [true, false];
  Object.entries(parts).forEach(([id, html]) => fill(id, html));
  const own = document.getElementById("who")?.textContent;
  document.querySelectorAll(".table b").forEach((name) => name.parentElement?.classList.toggle("own", name.textContent === own));
  // "Version 2 is handed in" must not stand beside the news that it will be left out.
  if ("entry" in parts && part("entry").querySelector(".bad") && part("verdict").matches(".good")) showVerdict(null);
  if ("table" in parts) document.body.dataset.results = String(part("table").hasChildNodes());
  game?.follow();
  replay.follow("pairings" in parts);
}

/** @param {any} message @returns {void} */
function hear(message) {
  if (message.parts) update(message.parts);
  if (message.position) game?.show(message.position);
  if (message.advice) game?.coach.show(message.advice);
  if (message.replay) replay.show(message.replay);
  if (message.sheet) {
    fill("sheet", message.sheet);
    game?.coach.wind(1, true);
    document.querySelector("dialog")?.showModal();
    document.querySelector("dialog")?.scrollTo(0, 0);
  }
  if (message.message) toast({ ...message, problems: [] });
  if (message.refusal) game?.refused(message.id);
  if (message.closing?.refused === "signed-out") signOut(message.closing);
  else if (message.refusal ?? message.closing) toast(message.refusal ?? message.closing);
}

/** @param {string} token @returns {void} */
function signIn(token) {
  kept(token);
  line = new Line(token, hear, () => game?.resume());
}

/** @param {Word | null} word @returns {void} */
function signOut(word) {
  line?.close();
  // Another tab may have signed in anew meanwhile.
  if (kept() === line?.token) kept(null);
  line = null;
  // Only a fresh page holds nothing of the team before.
  if (!part("inside").hidden) {
    history.replaceState(word, "");
    return location.reload();
  }
  [part("gate").hidden, part("offline").hidden] = [false, true];
  tell("gate-answer", word);
}

/** Ends the key on the server, so that it works in no other tab either. @returns {Promise<void>} */
async function leave() {
  line?.close();
  const word = await post("sign-out", "");
  signOut(word.refused ? null : word);
}

/** @param {string} tab @returns {void} */
function showTab(tab) {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tab]"))) {
    button.setAttribute("aria-pressed", String(button.dataset.tab === tab));
    part(button.dataset.tab ?? "").hidden = button.dataset.tab !== tab;
  }
  game?.follow();
  replay.follow(false);
}

/** @param {string} route @param {string} name @returns {Promise<void>} */
async function download(route, name) {
  const response = await fetch(`/api/${route}`, { headers: authorization() });
  if (!response.ok) return toast(await response.json());
  const href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @param {File | undefined} file @param {string} route @returns {Promise<void>} */
async function handIn(file, route = "hand-in") {
  if (!file) return;
  showVerdict(null);
  // One byte past the limit gets the same refusal as a whole film.
  const word = await post(route, file.slice(0, Number(part("file").dataset.most) + 1));
  heldBack = file;
  showVerdict(word);
}

/** @param {Word | null} word @returns {void} */
function showVerdict(word) {
  // Of an entry that forfeits, the notice above says all, and goes on saying it.
  tell("verdict", word?.forfeits ? null : word);
  part("question").hidden = word?.refused !== QUESTION;
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const { do: action, confirm: question, ask, name: before, tab, download: route } = button?.dataset ?? {};
  if (question && !confirm(question)) return;
  const name = ask ? prompt(ask, before) : undefined;
  if (action && name !== null) order({ ...JSON.parse(action), name });
  if (action) document.querySelector("dialog")?.close();
  if (tab) showTab(tab);
  if (route) download(route, before ?? "");
  if (button?.id === "leave") leave();
  if (button?.id === "keep") showVerdict(null);
  if (button?.id === "replace") handIn(heldBack, "hand-in?ask=never");
});

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method === "dialog") return;
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  if (form.dataset.do) return order({ ...JSON.parse(form.dataset.do), ...fields });
  if (form.inert) return;
  form.inert = true;
  const word = await post("join", JSON.stringify(fields));
  form.inert = false;
  tell("gate-answer", word.token ? null : word);
  if (word.token) signIn(word.token);
});

if (role === "team") {
  const input = /** @type {HTMLInputElement} */ (part("file"));
  input.onchange = () => handIn(input.files?.[0]).finally(() => (input.value = ""));
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    if (!line) return;
    showTab("hand-in");
    handIn(event.dataTransfer?.files[0]);
  };
  /** @type {HTMLInputElement} */ (document.querySelector("[name=code]")).value = link.get("code") ?? "";
  showTab("hand-in");
}
if (role === "projector") {
  // Back to who has handed in, and to the table again.
  const { dataset } = document.body;
  document.onclick = () => (dataset.results = String(dataset.results === "false" && part("table").hasChildNodes()));
}
const token = link.get("key") ?? kept();
if (token) signIn(token);
else signOut(farewell);
