/** What a drafted note is called in a list: its first words, without their marks. */
export function firstWords(text: string): string {
  const plain = (text: string) =>
    text
      .replace(/^[#> ]+(\[!\w+])?|\*|==|%%|!?\[\[|]]/gm, '')
      .replace(/\s+/g, ' ')
      .trim();
  const start = text.slice(0, 400);
  // Hidden words and pictures' names count only where there is nothing else.
  return (plain(start.replace(/%%[^]*?(%%|$)|!\[\[.*?]]/g, '')) || plain(start) || start).slice(0, 120);
}
