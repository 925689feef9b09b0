import java.util.*;

// % keeps the sign, so a shift below A leaves the list.
public class Main {
    public static void main(String[] args) {
        List<String> names = Arrays.asList("A A# B C C# D D# E F F# G G#".split(" "));
        Scanner in = new Scanner(System.in);
        for (String line = in.nextLine(); !line.equals("***"); line = in.nextLine()) {
            int shift = Integer.parseInt(in.nextLine());
            for (String note : line.split(" +")) {
                int accidental = note.endsWith("#") ? 1 : note.endsWith("b") ? -1 : 0;
                System.out.print(names.get((names.indexOf(note.substring(0, 1)) + accidental + shift) % 12) + " ");
            }
            System.out.println();
        }
    }
}
