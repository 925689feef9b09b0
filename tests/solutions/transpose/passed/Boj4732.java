package study.week3;

import java.util.*;

// public class Main { is what the judge wants, but this class has another name.
class Scale {
    static final List<String> NAMES = Arrays.asList("A A# B C C# D D# E F F# G G#".split(" "));

    static String move(String note, long shift) {
        long accidental = note.endsWith("#") ? 1 : note.endsWith("b") ? -1 : 0;
        return NAMES.get((int) Math.floorMod(NAMES.indexOf(note.substring(0, 1)) + accidental + shift, 12L));
    }
}

public class 조옮김 {
    static StringBuilder out = new StringBuilder();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            String line = in.nextLine();
            if (line.equals("***")) {
                System.out.print(out);
                System.exit(0);
            }
            long shift = Long.parseLong(in.nextLine());
            for (String note : line.split(" +")) out.append(Scale.move(note, shift)).append(' ');
            out.append('\n');
        }
    }
}
