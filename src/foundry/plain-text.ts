/** The words of some HTML, with its paragraphs and breaks as lines. */
export const plainText = (html: string) =>
  new DOMParser().parseFromString(html.replace(/<\/p>|<br\s*\/?>/g, "\n$&"), "text/html").body.textContent.trim();
