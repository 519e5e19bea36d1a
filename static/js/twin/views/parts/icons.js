// An icon, from the shapes that every page holds. Mirrors templates/parts/icons.html.
import { html } from "../html.js";

export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-${name}"/></svg>`;
