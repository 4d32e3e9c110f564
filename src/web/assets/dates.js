// Words each date in the device's time zone, and in the page's language.

/** @returns {void} */
export function startDates() {
  document.addEventListener("painted", wordDates);
}

/** @returns {void} */
function wordDates() {
  const dates = document.querySelectorAll("[data-moment]");
  if (dates.length === 0) return;
  const language = document.documentElement.lang;
  // The device knows whether English means the day or the month first.
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  for (const element of dates) {
    const date = new Date(1000 * Number(element.getAttribute("data-moment")));
    if (Number.isNaN(date.getTime())) continue;
    const words = format.format(date);
    if (element.textContent !== words) element.textContent = words;
  }
}
