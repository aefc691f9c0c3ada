/**
 * Saves a file that was made on the phone, so that this works with no network.
 * @param {File} file
 */
export function download(file) {
  // In an app on an iPhone's home screen a link saves nothing (WebKit bug 236943). Its share sheet has Save to Files.
  if (Reflect.get(navigator, "standalone") && navigator.canShare?.({ files: [file] })) {
    share(file);
    return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
}

/** @param {File} file */
export function share(file) {
  // Closing the phone's list of apps counts as a failure.
  navigator.share?.({ files: [file] }).catch(() => {});
}
