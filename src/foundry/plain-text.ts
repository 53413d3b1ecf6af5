/** A template's contents are inert, and far cheaper than a parsed document for each row of a table. */
const parser = document.createElement("template");

/** The words of some HTML, with its paragraphs and breaks as lines. */
export function plainText(html: string): string {
  parser.innerHTML = html.replace(/<\/p>|<br\s*\/?>/g, "\n$&");
  return parser.content.textContent.trim();
}
