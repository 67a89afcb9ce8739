const PIECE_LENGTH = 1 << 20;

/** The short texts of a result, joined into long ones, since writing each piece costs a system call. */
export function* inPieces(texts: Iterable<string>): Iterable<string> {
  let piece = '';
  for (const text of texts) {
    piece += text;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
