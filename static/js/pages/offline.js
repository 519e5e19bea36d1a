// Saves a page for when there is no connection, and says how old a saved one is.
import { _ } from "../common/sentences.js";
import { guardLeaving } from "../common/leave_guard.js";
import { savePage } from "../common/saved_pages.js";
import { randomId } from "../common/server.js";
import { tell } from "./toast.js";

const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 };
const { lang } = document.documentElement;
const { saved } = document.documentElement.dataset; // when, if this page is a saved copy

function showAge() {
  const minutes = Math.max((Date.now() - saved) / 60000, 1);
  const [unit, size] = Object.entries(MINUTES_IN).find(([, each]) => minutes >= each);
  const ago = new Intl.RelativeTimeFormat(lang).format(-Math.round(minutes / size), unit);
  const note = document.querySelector("#age");
  if (note) {
    Object.assign(note, {
      hidden: false,
      textContent: _("No connection. This page was saved %(ago)s.", { ago }),
    });
  }
}

export function startOffline() {
  if (saved) {
    showAge();
    // The id that the page was saved with may have been used.
    for (const field of document.querySelectorAll("[name=form_id]")) field.value = randomId();
    const link = location.pathname.match(/^\/[tw]\/[^/]+(?=\/)/);
    const toBoard = document.querySelector("#to-board");
    if (link && toBoard) Object.assign(toBoard, { href: link[0], hidden: false });
  } else if (window.caches && "keep" in document.body.dataset) {
    savePage(location.pathname, document.documentElement.outerHTML).catch(() => {});
  }
  guardLeaving(
    () => saved || !navigator.onLine,
    () => tell(_("No connection")),
  );
}
