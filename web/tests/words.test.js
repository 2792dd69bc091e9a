// The page's own words, in the language that the game will speak.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { GAME, read } from "./support/server.js";
import { alteredSite, visit } from "./support/suite.js";

const locales = new URL("../../assets/locales/", import.meta.url);
const tags = readdirSync(locales).map((name) => name.replace(".ftl", ""));
const message = (tag, id) => readFileSync(new URL(`${tag}.ftl`, locales), "utf8").match(`\n${id} = (.*)`)[1];

/** Two more languages, of which Dutch lacks most messages. The game never arrives, so only the page speaks. */
function siteWithMore(game) {
  const more = JSON.stringify({
    nl: { "page-title": ["Zeeslag"], "page-received": [{ argument: "received" }, " van ", { argument: "total" }, " MB"] },
    "pt-BR": { "page-title": ["Batalha naval"] },
  });
  const html = read("index.html").toString().replace('id="words">{', `id="words">${more.slice(0, -1)},`);
  const page = (response) => response.writeHead(200, { "content-type": "text/html" }).end(html);
  return alteredSite({ "index.html": page, [GAME]: game });
}

function pose(stored, languages) {
  Object.defineProperty(navigator, "languages", { value: languages });
  if (stored === null) delete window.localStorage;
  else if (origin !== "null") localStorage["battleship/language"] = stored;
}

const choices = {
  "the link comes first": ["?lang=nl", "pt-BR", ["en"], "nl", "Zeeslag"],
  "the stored choice comes next": ["?lang=xx", "pt-BR", ["nl"], "pt-BR", "Batalha naval"],
  "then the first of the browser's that has a file": ["", "", ["xx", "nl-BE", "en"], "nl", "Zeeslag"],
  "denied storage is passed over": ["", null, ["pt-br"], "pt-BR", "Batalha naval"],
  "English comes last": ["", "", ["xx"], "en", "Battleship"],
};
for (const [name, [query, stored, languages, tag, title]] of Object.entries(choices)) {
  test(`in the choice of a language, ${name}`, async (t) => {
    const prepare = `(${pose})(...${JSON.stringify([stored, languages])})`;
    const page = await visit(t, (await siteWithMore(() => {})) + query, { prepare });
    assert.deepEqual([await page.getAttribute("html", "lang"), await page.title()], [tag, title]);
    assert.equal(await page.evaluate(() => Words.preferredLanguages()), languages.join(","));
  });
}

test("numbers are in the language's form, a missing message is English, and the game can change the language", async (t) => {
  const page = await visit(t, `${await siteWithMore((response) => response.write(read(GAME).subarray(0, 1_200_000)))}?lang=nl`);
  await page.getByText(/^1,2 van \d+,\d MB$/).waitFor();
  assert.ok(await page.getByRole("progressbar", { name: "Loading the game" }).isVisible());
  await page.evaluate(() => Words.setLanguage("pt-BR"));
  assert.equal(await page.getByRole("heading").innerText(), "Batalha naval");
});

for (const tag of tags) {
  test(`a failure is told in the words of ${tag}.ftl`, async (t) => {
    const site = await alteredSite({ [GAME]: (response) => response.writeHead(404).end() });
    const page = await visit(t, `${site}?lang=${tag}`, { errorsExpected: true });
    await page.getByRole("button", { name: message(tag, "page-reload") }).waitFor();
    assert.equal(await page.textContent("#failure-title"), message(tag, "page-no-download"));
    assert.equal(await page.textContent("#failure-detail"), message(tag, "page-server-answered").replace(/{.*}/, 404));
  });
}

test("without JavaScript, the page says so in every language", async (t) => {
  const page = await visit(t, "", { javaScriptEnabled: false });
  for (const tag of tags) assert.equal(await page.innerText(`p[lang=${tag}]`), message(tag, "page-no-script"));
});
