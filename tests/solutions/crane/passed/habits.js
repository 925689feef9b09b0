// An arrow function, a global basket, debugging prints, a top-level call, and a board that it changes.
const basket = [];
const solution = (board, moves) => {
  let vanished = 0;
  for (const move of moves) {
    const row = board.find((cells) => cells[move - 1]);
    if (!row) continue;
    const doll = row[move - 1];
    row[move - 1] = 0;
    console.log("lifted", doll);
    if (basket[basket.length - 1] === doll) {
      basket.pop();
      vanished += 2;
    } else basket.push(doll);
  }
  return vanished;
};
console.log(solution([[1], [1]], [1, 1])); // no newline after this comment