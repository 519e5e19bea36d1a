// Sends a PDF or a download to the share sheet, which can print it and save it. This is for an app
// on an iPhone's home screen, which has no way back from such a file.
import { _ } from "../common/sentences.js";

const FILE = /\.(pdf|json|xlsx)$/;
const USE_SAFARI = _("Open this group in Safari to print or save files.");
let fetched = null; // for a second tap: the share sheet opens only shortly after one

async function fileAt(address) {
  if (fetched?.address === address) return fetched.file;
  const reply = await fetch(address);
  const name = reply.headers.get("Content-Disposition").match(/filename="?([^";]+)/)[1];
  const content = await reply.blob();
  fetched = { address, file: new File([content], name, { type: content.type }) };
  return fetched.file;
}

async function share(address, say) {
  if (!navigator.share) return say(USE_SAFARI); // plain http
  const file = await fileAt(address).catch(() => say(_("The file did not come. Try again.")));
  if (!(file instanceof File)) return;
  const error = await navigator.share({ files: [file] }).catch((refusal) => refusal);
  if (error?.name === "NotAllowedError") return say(_("The file is ready: tap again."));
  fetched = null;
  if (error && error.name !== "AbortError") say(USE_SAFARI);
}

export function shareFiles(say) {
  function divert(event, address) {
    if (!address || !FILE.test(new URL(address).pathname)) return;
    event.preventDefault();
    share(address, say);
  }
  addEventListener("click", (event) => divert(event, event.target.closest("a")?.href));
  addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method === "get") {
      divert(event, `${form.action}?${new URLSearchParams(new FormData(form))}`);
    }
  });
}
