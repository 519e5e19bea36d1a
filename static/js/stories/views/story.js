// Both phones' rounds, and a button for each choice with the scores that it gives.
import { _ } from "../../common/language.js";
import { scoreOf } from "../../rules/state.js";
import { announce, recount } from "../../wording/actions.js";
import { currentGame } from "../../twin/table.js";
import { onView } from "../../twin/views/board.js";
import { html } from "../../twin/views/html.js";
import { gameTitle, nameOf } from "../../twin/views/parts.js";
import { lineMark } from "../../twin/views/rounds.js";

function episodeRow({ kind, number, line, names }) {
  if (line) return html`<li><b>${lineMark(line)}</b><span>${recount(line, names)}</span></li>`;
  return html`<li><b></b><strong>${kind === "stop" ? _("This game was stopped") : gameTitle(number)}</strong></li>`;
}

const episodeList = (title, episodes) => episodes.length > 0 && html`<h3 class="label">${title}</h3><ol class="told" tabindex="0" aria-label="${title}">${episodes.map(episodeRow)}</ol>`;

function scoreRow(table, game, titled) {
  const { state, looks, number } = onView(table, game);
  const title = [gameTitle(number), state.cutShort && announce({ type: "finish" }, []), game.stopped && _("stopped")].filter(Boolean).join(" · ");
  const scores = state.order.map((seat) => html`<span>${nameOf(looks[seat])} <b>${scoreOf(state, seat)}</b></span> `);
  return html`${titled && html`<small>${title}</small> `}<span class="outcome">${scores}</span>`;
}

// `story` is what `compareStories` returns.
export function storyHtml({ shared, theirs, mine, choices }) {
  const from = currentGame(choices.drop.table).number;
  const titled = [...theirs, ...mine].some(({ line }) => !line) || Object.values(choices).some(({ table }) => currentGame(table).number > from);
  const choice = (value, label) => {
    if (!choices[value]) return null;
    const { table, leftOut } = choices[value];
    const rows = table.games.filter(({ number }) => number >= from).map((game) => scoreRow(table, game, titled));
    const misfits = leftOut.length > 0 && html`<small>${_("Does not fit, and is left out:")} ${leftOut.join(", ")}</small>`;
    return html`<button type="button" class="choice" value="${value}"><strong>${label}</strong> ${rows} ${misfits}</button>`;
  };
  return html`${episodeList(_("On both phones, counted once"), shared)}
${episodeList(_("On the other phone"), theirs)}
${episodeList(_("Only on this phone"), mine)}
${choice("add", _("Add mine after theirs"))}
${choice("drop", mine.length || !shared.length ? _("Drop mine") : _("Count them once"))}
${choice("all", mine.length ? _("Add all of mine, also what both have") : _("Add them anyway"))}`;
}
