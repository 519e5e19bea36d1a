// templates/parts/icons.html and players.html, and board/_sheet.html.
import { _ } from "../../../common/sentences.js";
import { inPieces } from "../../wording/looks.js";
import { attributes, classes, html } from "../html.js";

export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-${name}"/></svg>`;
export const avatar = (look) =>
  html`<i class="avatar c${look.colour}" data-initial="${look.initial}" aria-hidden="true"></i>`;
export const nameWithAvatar = (look) =>
  html`<span class="player">${avatar(look)}<bdi>${look.name}</bdi></span>`;
export const hiddenField = (name, value) =>
  html`<input type="hidden" name="${name}" value="${value}">`;
export const gameTitle = (number) => _("Game %(number)d", { number });

export const nameOf = (look) =>
  html`<bdi class="${classes("name", look.isLong && "long")}">${look.name}</bdi>`;

export function naming(sentence, looks, hasRoom = true) {
  return inPieces(sentence, looks).map((it) =>
    it.name
      ? html`<bdi class="c${it.colour}${!hasRoom && " by-initial"}" data-initial="${it.initial}">${it.name}</bdi>`
      : it,
  );
}

export function bitchDots(earned, limit) {
  const num = Math.min(earned, limit);
  const dot = (full) => html`<i${attributes({ class: full && "full" })}></i>`;
  const dots =
    limit <= 4
      ? Array.from({ length: limit }, (_each, index) => dot(index < num))
      : html`${dot(num)}<span><b>${num}</b>/${limit}</span>`;
  return html`<span class="dots" data-points="${num}" role="img" aria-label="${_("%(num)d of %(limit)d bitch points", { num, limit })}">${dots}</span>`;
}

export const sheet = (id, title, content) => html`<div id="${id}" class="sheet" popover>
  <div class="panel" tabindex="-1">
    <div class="heading">
      <h2>${title}</h2>
      <button type="button" class="close" popovertarget="${id}" aria-label="${_("Close")}">${icon("close")}</button>
    </div>
    ${content}
  </div>
  <button type="button" class="backdrop" popovertarget="${id}" tabindex="-1" aria-hidden="true"></button>
</div>
`;
