// The board's extras, which keeping score does not need: motion, sound, the wake lock, sharing, and sending
// other tables' taps. board/loader.js loads them once the board is usable.
import { keepDelivering } from "../common/courier.js";
import { thisTable } from "../common/outbox.js";
import { startSharingResult } from "./share_result.js";
import { startCopying } from "./copy.js";
import { startDevice } from "./device.js";
import { startMotion } from "./motion.js";
import { shareFiles } from "./share_files.js";
import { startVoice } from "./voice.js";

// Starts them all. Returns what the board calls when it has changed, with its `dataset` as it was.
export function start(say) {
  startCopying();
  keepDelivering((_table, { refusals = [], news }) => {
    const lines = [...refusals, ...(news ? [news.text] : [])];
    if (lines.length) say(lines.join("\n"), news?.address);
  }, thisTable);
  if (navigator.standalone) shareFiles(say);
  const followers = [
    startDevice(),
    startMotion(),
    startSharingResult(),
    ...(window.speechSynthesis ? [startVoice()] : []),
  ];
  return (before) => {
    for (const follow of followers) follow(before);
  };
}
