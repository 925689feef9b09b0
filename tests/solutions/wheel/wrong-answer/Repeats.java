import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

/** Lets a letter stand in two cells. */
public class Wheel {
    public static void main(String[] args) throws IOException {
        System.out.println(solve(new BufferedReader(new InputStreamReader(System.in))));
    }

    private static String solve(BufferedReader input) throws IOException {
        String[] header = input.readLine().split(" ");
        char[] wheel = new char[Integer.parseInt(header[0])];
        Arrays.fill(wheel, '?');
        int arrow = 0;
        for (int spins = Integer.parseInt(header[1]); spins > 0; spins--) {
            String[] spin = input.readLine().split(" ");
            char letter = spin[1].charAt(0);
            arrow = Math.floorMod(arrow - Integer.parseInt(spin[0]), wheel.length);
            if (wheel[arrow] == letter) {
                continue;
            }
            if (wheel[arrow] != '?') {
                return "!";
            }
            wheel[arrow] = letter;
        }
        String letters = new String(wheel);
        return letters.substring(arrow) + letters.substring(0, arrow);
    }
}
