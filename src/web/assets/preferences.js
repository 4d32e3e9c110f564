// Keeps this person's language and colours in the browser, apart from their team's files.

const KEY = "playgraph-preferences";

/** @returns {{language: string | null, is_dark: boolean | null}} As `Preferences` in the studio. */
export function storedPreferences() {
  try {
    const { language, is_dark } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return {
      language: typeof language === "string" ? language : null,
      is_dark: typeof is_dark === "boolean" ? is_dark : null,
    };
  } catch {
    return { language: null, is_dark: null };
  }
}

/** @param {object} preferences @returns {void} */
export function storePreferences(preferences) {
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // A browser that keeps nothing asks again next time.
  }
}
