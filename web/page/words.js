/** The page's own words. web/pack/src/words.rs copies them from assets/locales, each as a list of texts and arguments. */
const Words = (() => {
  const catalogs = JSON.parse(document.getElementById("words").textContent);
  const root = document.documentElement;

  /** The language that has a file, for a tag such as `fr-CA`. The game chooses by the same rule. */
  function known(wanted) {
    const named = (name) => Object.keys(catalogs).find((tag) => tag.toLowerCase() === name);
    const name = (wanted ?? "").trim().toLowerCase().replaceAll("_", "-");
    return named(name) ?? named(name.split("-")[0]);
  }

  function stored() {
    try {
      return LocalStore.read("language");
    } catch {
      return null;
    }
  }

  let language = "en";

  return {
    say(id, values) {
      const parts = catalogs[language][id] ?? catalogs.en[id];
      return parts.map((part) => (part.argument ? values[part.argument] : part)).join("");
    },

    /** A number with one decimal place. */
    decimal: (number) => number.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),

    preferredLanguages: () => navigator.languages.join(","),

    setLanguage(tag) {
      root.lang = language = known(tag) ?? "en";
      for (const part of document.querySelectorAll("[data-say]")) part.textContent = Words.say(part.dataset.say);
      for (const part of document.querySelectorAll("[data-say-label]")) {
        part.setAttribute("aria-label", Words.say(part.dataset.sayLabel));
      }
    },

    /** For the time until the game has started and says which language it speaks. */
    guessLanguage() {
      const linked = new URLSearchParams(location.search).get("lang");
      Words.setLanguage([linked, stored(), ...navigator.languages].find(known));
    },
  };
})();
const { say } = Words;
Words.guessLanguage();
