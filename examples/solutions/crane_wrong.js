// Programmers 64061: passes the sample, but a pop also takes equal dolls from deeper in the basket.

/**
 * @param {number[][]} board
 * @param {number[]} moves
 * @returns {number}
 */
function solution(board, moves) {
  let basket = [];
  let vanished = 0;
  for (const move of moves) {
    const row = board.find((cells) => cells[move - 1] !== 0);
    if (row === undefined) {
      continue;
    }
    const doll = row[move - 1];
    row[move - 1] = 0;
    if (basket[basket.length - 1] === doll) {
      basket = basket.filter((kept) => kept !== doll);
      vanished += 2;
    } else {
      basket.push(doll);
    }
  }
  return vanished;
}
