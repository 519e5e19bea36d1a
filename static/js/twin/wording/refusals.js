// Why an action is refused, in words.
import { _, ngettext } from "../../common/sentences.js";
import { MOST_PLAYERS } from "../rules/settings.js";

export function whyRefused(reason, action, game, names) {
  const [name, player] = [names[action.player], game.players[action.player]];
  switch (reason) {
    case "setting_off":
      return _("That is not part of this game’s rules");
    case "game_finished":
      return _("The game is over");
    case "nothing_to_undo":
      return _("There is nothing to undo");
    case "is_out":
      return _("%(name)s is out", { name });
    case "not_in_round":
      return _("%(name)s is not in this round", { name });
    case "round_under_way":
      return _("That is only possible before the round’s first knock or pass");
    case "knocked_last":
      return _("%(name)s knocked last: someone else first", { name });
    case "over_knock_cap":
      return _("%(name)s has too few points left for that stake", { name });
    case "no_knock":
      return _("Nobody has knocked");
    case "own_knock":
      return _("It is %(name)s’s own knock", { name });
    case "bitch_limit":
      return ngettext(
        "%(name)s must go along: %(num)d bitch point",
        "%(name)s must go along: %(num)d bitch points",
        player.bitchPoints,
        { name },
      );
    case "first_pass_limit":
      return _("%(name)s must go along: passed the first knock %(num)d× in a row", {
        name,
        num: player.firstPasses,
      });
    case "on_pelt":
      return _("%(name)s is on pelt: no knocking or passing", { name });
    case "must_take_pelt":
      return _("%(name)s must stay: someone has to take the pelt", { name });
    case "not_lowest":
      return _("Only the one player with the fewest points left may knock blind");
    case "no_blind_knock":
      return _("There is no blind knock to answer");
    case "already_answered":
      return _("%(name)s has already answered the blind knock", { name });
    case "not_out":
      return _("%(name)s is not out", { name });
    case "buy_in_too_late":
      return _("%(name)s is too late to buy in", { name });
    case "own_laundry":
      return _("Someone else must check the laundry");
    case "checker_not_in_round":
      return _("%(name)s is not in this round", { name: names[action.checker] });
    case "score_at_zero":
      return _("%(name)s is already at 0", { name });
    case "last_player":
      return _("%(name)s is the last one left", { name });
    case "no_bitch_points":
      return _("%(name)s has no bitch points", { name });
    case "finish_round_first":
      return _("This round must be finished first");
    case "has_left":
      return _("%(name)s has left", { name });
    case "neighbour_has_left":
      return _("%(name)s has left", { name: names[action.after] });
    case "own_neighbour":
      return _("%(name)s must sit after someone else", { name });
    case "already_playing":
      return _("%(name)s is already playing", { name });
    case "table_full":
      return _("A game has at most %(num)d players, with those who left", { num: MOST_PLAYERS });
    case "two_must_stay":
      return _("Two players must stay in the game");
    case "limit_too_low":
      return _("That limit would put someone out");
  }
}
