// A sheet, and the parts that several sheets have. Mirrors templates/board/_sheet.html.
import { _ } from "../../../common/sentences.js";
import { attributes, html } from "../html.js";
import { icon } from "../parts/icons.js";

export const sheet = (id, title, content, note) => html`<div id="${id}" class="sheet" popover>
  <div class="panel" tabindex="-1">
    <div class="heading">
      <h2>${title}${note && html` <small>${note}</small>`}</h2>
      <button type="button" class="close" popovertarget="${id}"
        aria-label="${_("Close")}">${icon("close")}</button>
    </div>
    ${content}
  </div>
  <button type="button" class="backdrop" popovertarget="${id}" tabindex="-1"
    aria-hidden="true"></button>
</div> `;

// A row of a player's sheet that unfolds.
export function folded(seat, shape, words, content, kind) {
  return html`<details${attributes({ class: kind })} name="of-${seat}">
    <summary class="item">${icon(shape)}<span>${words}</span></summary>
    <div> ${content} </div>
  </details> `;
}

export const hiddenField = (name, value) =>
  html`<input type="hidden" name="${name}" value="${value}">`;

// The stylesheet shows this line while a round is under way.
export const betweenRounds = html`<p
  class="warning under-way">${_("This round must be finished first")}.</p>`;

// board/typing.js says here why what was typed is refused.
export const refusalLine = html`<p class="error" role="alert" data-stays hidden></p>`;

export const saveButton = (value) => html`<button class="button primary" form="board" name="tap"
  value="${value}" data-action="${value.split(" ")[0]}">${_("Save")}</button>`;

// Fields that scroll, above one Save.
export const formOf = (verb, fields) => html`<div class="typed">
  <div class="scrolls"> ${betweenRounds} ${fields}</div>
  ${refusalLine} ${saveButton(verb)}
</div>`;
