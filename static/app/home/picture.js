// The screen that shares a finished sheet as a picture.
import { h } from "../dom.js";
import { download, share } from "../download.js";
import { paperOf } from "../game/print.js";
import { backToGameButton, mainButton, page, paragraph } from "../parts.js";
import { drawSheet } from "./sheet-drawing.js";

/** @import { Table, TableScreen } from "../table.js" */

/** @type {TableScreen} */
export const pictureScreen = () => {
  /** @type {{ of: Table["copy"], url: string } | undefined} */
  let picture;
  return (table) => {
    const { copy, play } = table;
    if (!play.result.outcome) return page("The game is not over", null, backToGameButton(table));
    const paper = paperOf(table);
    if (picture?.of !== copy) picture = { of: copy, url: drawSheet(paper).toDataURL("image/png") };
    const { url } = picture;
    const image = h("img.picture", { src: url, alt: `The score sheet. ${paper.headline}.` });
    const advice = paragraph("You can also press and hold the picture to send it.");
    return page("Share a picture", [image, advice], backToGameButton(table), sendButton(url));
  };
};

/** @param {string} url */
function sendButton(url) {
  // Over plain HTTP, and before iOS 14, a page cannot hand a file to other apps.
  const mayShare = navigator.canShare?.({ files: [pictureFile("")] });
  const file = () => pictureFile(url.split(",")[1]);
  if (!mayShare) return mainButton("Save it", () => download(file()));
  return mainButton("Share it", () => share(file()));
}

/** @param {string} base64 */
function pictureFile(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new File([bytes], "spades-sheet.png", { type: "image/png" });
}
