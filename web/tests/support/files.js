// Files in and out of the page.

import { readFileSync } from "node:fs";

/** Drops a file of that text, or of that many bytes. */
export async function drop({ page }, name, contents) {
  const dataTransfer = await page.evaluateHandle(([name, contents]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([typeof contents === "number" ? new Uint8Array(contents) : contents], name));
    return transfer;
  }, [name, contents]);
  await page.dispatchEvent("#game", "drop", { dataTransfer });
}

/** The name and the bytes of the download that `act` starts. */
export async function downloaded({ page }, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** Gives these files to the picker that `act` opens. */
export async function pick({ page }, act, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), act()]);
  await chooser.setFiles(files);
}
