// Reads /dev/stdin, and prints no last newline.
const lines = require("fs").readFileSync("/dev/stdin").toString().split("\n");
const names = "A A# B C C# D D# E F F# G G#".split(" ");
const melodies = [];
for (let i = 0; lines[i] !== "***"; i += 2) {
  const pitch = (note) => names.indexOf(note[0]) + note.includes("#") - note.includes("b") + Number(lines[i + 1]);
  melodies.push(lines[i].split(/ +/).map((note) => names[((pitch(note) % 12) + 12) % 12]).join(" "));
}
process.stdout.write(melodies.join("\n"));
