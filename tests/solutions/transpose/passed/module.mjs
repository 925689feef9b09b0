import { createInterface } from "node:readline";

const names = "A A# B C C# D D# E F F# G G#".split(" ");
let notes = null;
for await (const line of createInterface({ input: process.stdin })) {
  if (notes === null) {
    notes = line.split(/ +/);
    continue;
  }
  const pitch = (note) => names.indexOf(note[0]) + note.includes("#") - note.includes("b") + Number(line);
  console.log(notes.map((note) => names[((pitch(note) % 12) + 12) % 12]).join(" "));
  notes = null;
}
