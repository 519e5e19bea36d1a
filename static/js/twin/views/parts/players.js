// A player's name, avatar and bitch points. Mirrors templates/parts/players.html.
import { _ } from "../../../common/sentences.js";
import { inPieces } from "../../wording/looks.js";
import { attributes, classes, html } from "../html.js";

export const avatar = (look) =>
  html`<i class="avatar c${look.colour}" data-initial="${look.initial}" aria-hidden="true"></i>`;

export const nameWithAvatar = (look) =>
  html`<span class="player">${avatar(look)}<bdi>${look.name}</bdi></span>`;

export const nameOf = (look) =>
  html`<bdi class="${classes("name", look.isLong && "long")}">${look.name}</bdi>`;

// A sentence with `marked` names. Each comes with its initial, for where the name does not fit.
export function naming(sentence, looks, hasRoom = true) {
  const named = (look) => html`<bdi class="c${look.colour}${!hasRoom && " by-initial"}"
    data-initial="${look.initial}">${look.name}</bdi>`;
  return inPieces(sentence, looks).map((piece) => (piece.name ? named(piece) : piece));
}

// A dot for each bitch point up to the limit, or one dot and a count if that would be too many.
export function bitchDots(earned, limit) {
  const num = Math.min(earned, limit);
  const dot = (full) => html`<i${attributes({ class: full && "full" })}></i>`;
  const dots =
    limit <= 4
      ? Array.from({ length: limit }, (_each, index) => dot(index < num))
      : html`${dot(num)}<span><b>${num}</b>/${limit}</span>`;
  return html`<span class="dots" data-points="${num}" role="img"
    aria-label="${_("%(num)d of %(limit)d bitch points", { num, limit })}">${dots}</span>`;
}
