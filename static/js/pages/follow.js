// A page that hangs on a wall keeps itself up to date: its element with `data-follows` is fetched anew.
import { ask, sleeper } from "../common/server.js";

const POLL_SECONDS = 32; // the server answers within 25
const REST_MS = 3000;
const onATv = matchMedia("(min-width: 64em)");

async function catchUp() {
  const { follows, version } = document.querySelector("[data-follows]").dataset;
  const news = await ask(`${follows}?after=${version}`, { seconds: POLL_SECONDS });
  const page = news?.status === 200 && (await ask(location.href));
  if (page?.status !== 200 || document.activeElement?.matches("input")) return;
  if (page.release !== document.body.dataset.release) return location.reload();
  document.querySelector("main").replaceWith(new DOMParser().parseFromString(page.text, "text/html").querySelector("main"));
}

export async function follow() {
  if (!document.querySelector("[data-follows]")) return;
  for (const rest = sleeper(); ; await rest.sleep(REST_MS)) {
    if (onATv.matches && !document.hidden) await catchUp();
  }
}
